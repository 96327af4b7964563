import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../model/random.ts';
import { FEWEST_SAMPLES, sampleAll, type Candidate } from './harness.ts';
import { isNoisy, quantile, summarize } from './statistics.ts';

/** Time passes only in a candidate's work and in reading the timer, which rounds to `stepMs`. */
function fakeMachine(stepMs = 0.005) {
  let time = 0;
  const log: { name: string; what: string; ms?: number }[] = [];
  const clock = {
    now: () => Math.floor((time += 0.0001) / stepMs) * stepMs,
    pause: async () => {},
  };
  /** `cost` gives nanoseconds for each unit, at a time in milliseconds. */
  const candidate = (name: string, cost: (at: number) => number): Candidate => ({
    units: 1000,
    check: () => void log.push({ name, what: 'check' }),
    prepare: () => void (time += 0.3),
    run(times) {
      const ms = (times * 1000 * cost(time)) / 1e6;
      log.push({ name, what: 'run', ms });
      time += ms;
    },
  });
  return { clock, candidate, log, elapsed: () => time, wait: (ms: number) => void (time += ms) };
}

describe('the harness', () => {
  test.each([
    [0.005, 0.011],
    [0.1, 0.021],
    [1, 0.041],
  ])('finds the cost through a timer with steps of %f ms', async (step, tolerance) => {
    const { clock, candidate } = fakeMachine(step);
    const costs = [1.3, 17, 2500];
    const candidates = costs.map((cost) => candidate('', () => cost));
    const { timings, timerStepMs } = await sampleAll(candidates, { seconds: 2, clock });
    expect(timerStepMs).toBeCloseTo(step);
    timings.forEach(({ best, median }, i) => {
      expect(Math.abs(best / costs[i] - 1)).toBeLessThan(tolerance);
      expect(Math.abs(median / costs[i] - 1)).toBeLessThan(tolerance);
    });
  });

  test('checks every candidate before it times any, and times none if one is wrong', async () => {
    const { clock, candidate, log } = fakeMachine();
    const wrong = { ...candidate('b', () => 1), check: () => Promise.reject(new Error('wrong')) };
    const run = sampleAll([candidate('a', () => 1), wrong], { seconds: 1, clock });
    await expect(run).rejects.toThrow('wrong');
    expect(log).toEqual([{ name: 'a', what: 'check' }]);
  });

  test('takes turns, so a busy neighbour slows no candidate alone', async () => {
    const { clock, candidate } = fakeMachine();
    const busy = (at: number) => (at < 200 || at > 400 ? 15 : 10);
    const candidates = [candidate('a', busy), candidate('b', busy), candidate('c', busy)];
    const { timings } = await sampleAll(candidates, { seconds: 1, clock });
    for (const { best, median } of timings) {
      expect(best).toBeCloseTo(10, 0);
      expect(median).toBeCloseTo(15, 0);
    }
    expect(isNoisy(timings)).toBe(true);
  });

  test.each([10, 800])('leaves out the baseline compiler, if it ends at %i ms', async (end) => {
    const { clock, candidate } = fakeMachine();
    const tiered = candidate('a', (at) => (at < end ? 30 : 10));
    const { timings } = await sampleAll([tiered], { seconds: 1, clock });
    expect(timings[0].median).toBeCloseTo(10, 0);
    expect(isNoisy(timings)).toBe(false);
  });

  test('waits for a candidate that answers with a promise', async () => {
    const { clock, wait } = fakeMachine();
    const run = async (times: number) => wait(await Promise.resolve(times * 0.2));
    const { timings } = await sampleAll([{ units: 1000, check() {}, run }], { seconds: 1, clock });
    expect(timings[0].median).toBeCloseTo(200, -1);
  });

  test('keeps to its budget, unless that would leave too few samples', async () => {
    const quick = fakeMachine();
    await sampleAll([quick.candidate('a', () => 5)], { seconds: 3, clock: quick.clock });
    expect(quick.elapsed()).toBeGreaterThanOrEqual(3000);
    expect(quick.elapsed()).toBeLessThan(3010);

    const slow = fakeMachine();
    const options = { seconds: 1, clock: slow.clock };
    const { timings } = await sampleAll([slow.candidate('a', () => 1e6)], options);
    expect(timings[0].samples).toBe(FEWEST_SAMPLES);
  });

  test('reports progress, with figures early on and from then on', async () => {
    const { clock, candidate } = fakeMachine(0.1);
    const candidates = Array.from({ length: 60 }, () => candidate('', () => 10));
    const reports: { fraction: number; soFar?: unknown }[] = [];
    await sampleAll(candidates, { seconds: 10, clock, onProgress: (each) => reports.push(each) });
    const fractions = reports.map(({ fraction }) => fraction);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBeGreaterThan(0.95);
    const first = reports.findIndex(({ soFar }) => soFar);
    expect(reports[first].fraction).toBeLessThan(0.15);
    expect(reports.slice(first).every(({ soFar }) => soFar)).toBe(true);
  });

  test('stops at once when cancelled', async () => {
    const { clock, candidate, log } = fakeMachine();
    const controller = new AbortController();
    let runs = 0;
    const onProgress = ({ fraction }) => {
      if (fraction < 0.3) return;
      runs = log.length;
      controller.abort(new Error('cancelled'));
    };
    const options = { seconds: 10, clock, signal: controller.signal, onProgress };
    await expect(sampleAll([candidate('a', () => 1)], options)).rejects.toThrow('cancelled');
    expect(log).toHaveLength(runs);
  });

  test('gives figures within 5 % in two runs with different noise', async () => {
    const bests = [1, 2].map(async (seed) => {
      const { clock, candidate } = fakeMachine(0.1);
      const random = seededRandom(seed);
      const noisy = candidate('a', () => 10 + random.below(100) / 10);
      return (await sampleAll([noisy], { seconds: 2, clock })).timings[0].best;
    });
    const [first, second] = await Promise.all(bests);
    expect(Math.abs(first / second - 1)).toBeLessThan(0.05);
  });

  test.each([0, -1, NaN, 601])('refuses a budget of %f seconds', async (seconds) => {
    await expect(sampleAll([], { seconds })).rejects.toMatchObject({ code: 'bad-budget' });
  });
});

describe('statistics', () => {
  test('best, median and spread', () => {
    expect(summarize([50, 10, 30, 20, 40])).toEqual({
      best: 10,
      median: 30,
      spread: 20 / 30,
      samples: 5,
    });
    expect(quantile([4, 1], 0.5)).toBe(2.5);
  });

  test('interruptions make a run noisy, and one restless candidate does not', () => {
    const steady = summarize([10, 10.1, 10.2, 10.3, 10.4]);
    const interrupted = summarize([10, 10.1, 10.2, 30, 40]);
    expect(isNoisy([...Array(8).fill(steady), interrupted])).toBe(false);
    expect(isNoisy([steady, steady, interrupted, interrupted])).toBe(true);
  });
});
