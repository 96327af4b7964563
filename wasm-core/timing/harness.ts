/** Times anything: checks it, warms it up, then samples all the candidates in turn. */
import { LabError } from '../../model/errors.ts';
import { summarize, type Timing } from './statistics.ts';

export interface Candidate {
  /** The work in one run: bytes, for a cipher. Timings are per unit. */
  readonly units: number;
  /** Throws if its output is wrong. It is called once, before anything is timed. */
  check(): void | Promise<void>;
  /** Untimed, before each sample: puts back what the other candidates have disturbed. */
  prepare?(): void;
  run(times: number): void | Promise<void>;
}

export interface Clock {
  /** In milliseconds. */
  now(): number;
  /** Lets the thread see its messages, such as a request to cancel. */
  pause(): Promise<void>;
}

export interface Samples {
  readonly timerStepMs: number;
  /** In the order of the candidates. */
  readonly timings: readonly Timing[];
}

export interface Progress<Result> {
  readonly fraction: number;
  /** The figures so far, once every candidate has a sample. */
  readonly soFar?: Result;
}

export interface Options<Result> {
  /** The time to spend. A run takes longer only to give each candidate its fewest samples. */
  readonly seconds: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress<Result>) => void;
  readonly clock?: Clock;
}

export const MOST_SECONDS = 600;
export const FEWEST_SAMPLES = 5;
/** A sample spans this many steps of the timer, so that rounding costs at most 2 %… */
export const STEPS_PER_SAMPLE = 50;
/** …within these limits. Short samples are more likely to fall between two interruptions. */
export const SAMPLE_MS = { least: 0.5, most: 25 };
/** An engine starts Wasm in a baseline compiler, and replaces a function once it has run a while. */
const WARM_UP = { msEach: 4, leastRounds: 2, shareOfBudget: 0.25, settledWithin: 1.1 };
/** A sample this much faster than all before it means that the optimised code has only now come. */
const CHANGE_OF_TIER = 1.6;
const REPORT_EVERY_MS = 150;

const systemClock: Clock = {
  now: () => performance.now(),
  pause: () => new Promise((resume) => setTimeout(resume)),
};

/** Browsers round their timers, to as little as 5 µs or as much as 1 ms. */
function timerStep(clock: Clock): number {
  let step = Infinity;
  for (let ticks = 0, last = clock.now(); ticks < 8;) {
    const now = clock.now();
    if (now === last) continue;
    step = Math.min(step, now - last);
    last = now;
    ticks++;
  }
  return step;
}

/** One candidate's samples, in nanoseconds per unit, and the number of runs that fill one. */
class Series {
  samples: number[] = [];
  best = Infinity;
  private times = 1;
  private readonly candidate: Candidate;
  private readonly clock: Clock;

  constructor(candidate: Candidate, clock: Clock) {
    this.candidate = candidate;
    this.clock = clock;
  }

  /** Takes one sample of about `ms`. Attempts that are too short to trust only set the size. */
  async sample(ms: number): Promise<void> {
    const { candidate, clock } = this;
    for (;;) {
      const { times } = this;
      candidate.prepare?.();
      const start = clock.now();
      const pending = candidate.run(times);
      if (pending) await pending;
      const elapsed = clock.now() - start;
      if (elapsed < 0.8 * ms) {
        this.times = Math.ceil(times * Math.min(8, ms / elapsed));
        continue;
      }
      const sample = (elapsed * 1e6) / (times * candidate.units);
      if (sample * CHANGE_OF_TIER < this.best) this.samples = [];
      this.samples.push(sample);
      this.best = Math.min(this.best, sample);
      this.times = Math.ceil((ms * 1e6) / (this.best * candidate.units));
      return;
    }
  }
}

export async function sampleAll(
  candidates: readonly Candidate[],
  { seconds, signal, onProgress, clock = systemClock }: Options<Samples>,
): Promise<Samples> {
  if (!(seconds > 0 && seconds <= MOST_SECONDS)) {
    const rule = `a run takes more than 0 and at most ${MOST_SECONDS} seconds`;
    throw new LabError('bad-budget', `${rule}; this asks for ${seconds}`);
  }
  const began = clock.now();
  const spent = (): number => (clock.now() - began) / (1000 * seconds);
  const timerStepMs = timerStep(clock);
  const wanted = Math.max(SAMPLE_MS.least, STEPS_PER_SAMPLE * timerStepMs);
  const sampleMs = Math.min(SAMPLE_MS.most, wanted);
  const all = candidates.map((candidate) => new Series(candidate, clock));
  const result = (): Samples => ({ timerStepMs, timings: all.map((s) => summarize(s.samples)) });

  let reported = -Infinity;
  async function breathe(): Promise<void> {
    if (clock.now() - reported >= REPORT_EVERY_MS) {
      const ready = all.every(({ samples }) => samples.length > 0);
      onProgress?.({ fraction: Math.min(1, spent()), soFar: ready ? result() : undefined });
      await clock.pause();
      reported = clock.now();
    }
    signal?.throwIfAborted();
  }
  // Taking turns spreads a busy neighbour, or a change of clock speed, over all the candidates.
  async function round(ms: number, due?: (series: Series) => boolean): Promise<void> {
    for (const series of all) {
      await breathe();
      if (due?.(series) ?? true) await series.sample(ms);
    }
  }

  for (const candidate of candidates) {
    await breathe();
    await candidate.check();
  }
  for (let rounds = 1, warm = false; !warm; rounds++) {
    const before = all.map(({ best }) => best);
    await round(Math.max(sampleMs, WARM_UP.msEach));
    const settled = all.every(({ best }, i) => best * WARM_UP.settledWithin > before[i]);
    warm = rounds >= WARM_UP.leastRounds && (settled || spent() > WARM_UP.shareOfBudget);
  }
  for (const series of all) series.samples = series.samples.slice(-1);
  const wantsMore = ({ samples }: Series): boolean =>
    spent() < 1 || samples.length < FEWEST_SAMPLES;
  while (all.some(wantsMore)) await round(sampleMs, wantsMore);
  return result();
}
