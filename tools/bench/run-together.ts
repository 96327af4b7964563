/** Times tasks that take several workers. It only directs them, and sleeps while they work. */
import { LabError } from '../../model/errors.ts';
import { groupBy } from '../../model/lists.ts';
import { clamp, sumOf, upTo } from '../../model/numbers.ts';
import { count } from '../../model/words.ts';
import type { Options } from '../../wasm-core/timing/harness.ts';
import { isNoisy, summarize } from '../../wasm-core/timing/statistics.ts';
import { type Run, type WorkersTask, type WorkTask } from './task.ts';
import type { Order, Outcome } from './worker-orders.ts';

/**
 * Starts a worker that hands each order to `carryOut`, one at a time. An order fails if the worker
 * does. At `end` the worker is stopped, and an order that it still has fails too.
 */
export type StartWorker = (end: AbortSignal) => (order: Order) => Promise<unknown>;

type Ask = <Name extends Order['name']>(order: Order<Name>) => Promise<Outcome<Name>>;

export interface TogetherOptions extends Partial<Omit<Options<Run>, 'clock'>> {
  /** The clock that the workers go by. */
  readonly now?: () => number;
}

export const FEWEST_WINDOWS = 3;
const USUAL_WINDOWS = 5;
/** Many turns of the system's scheduler long, and yet soon over when a run is stopped. */
const WINDOW_MS = { least: 100, most: 200 };
/**
 * From the order to the opening of the window. Workers that wake together often start on one core,
 * and the system takes tens of milliseconds to spread them.
 */
const LEAD_MS = { least: 120, most: 4000 };

const secondsFor = (tasks: readonly WorkersTask[]): number => clamp(1.5 * tasks.length, 4, 10);

function callOf(task: WorkersTask): WorkTask {
  const { cipher, kernel, devices, blocks, mode, decrypt, keySchedule } = task;
  return { kind: 'library', cipher, kernel, devices, blocks, mode, decrypt, keySchedule };
}

/** One task's samples: for each window, its nanoseconds over the bytes of all the workers. */
class Windows {
  readonly task: WorkersTask;
  readonly samples: number[] = [];
  private leadMs = LEAD_MS.least;
  private readonly ms: number;
  private readonly now: () => number;

  constructor(task: WorkersTask, ms: number, now: () => number) {
    this.task = task;
    this.ms = ms;
    this.now = now;
  }

  /** A window counts only if every worker was at work from before it opened. */
  async sample(idle: readonly Ask[]): Promise<void> {
    const { task, ms, now } = this;
    const crew = idle.slice(0, task.workers);
    for (; this.leadMs <= LEAD_MS.most; this.leadMs *= 2) {
      const from = now() + this.leadMs;
      const input = { task: callOf(task), window: { from, to: from + ms } };
      const shares = await Promise.all(crew.map((ask) => ask({ name: 'work', input })));
      if (shares.some(({ isLate }) => isLate)) continue;
      this.samples.push((ms * 1e6) / sumOf(shares, ({ units }) => units));
      return;
    }
    const fault = `this machine did not get ${count(crew.length, 'worker')} going at once`;
    throw new LabError('too-slow', `${fault}; close other work, or try fewer`);
  }
}

/** However `work` ends, no worker is left. */
async function withCrew(
  size: number,
  startWorker: StartWorker,
  signal: AbortSignal | undefined,
  work: (crew: readonly Ask[]) => Promise<void>,
): Promise<void> {
  signal?.throwIfAborted();
  // A signal for each, as Node takes many listeners to one for a leak.
  const ends = upTo(size).map(() => new AbortController());
  const endAll = (): void => ends.forEach((end) => end.abort(signal?.reason));
  signal?.addEventListener('abort', endAll);
  try {
    await work(ends.map((end) => startWorker(end.signal) as Ask));
  } finally {
    signal?.removeEventListener('abort', endAll);
    endAll();
  }
}

export async function runTogether(
  tasks: readonly WorkersTask[],
  startWorker: StartWorker,
  { seconds = secondsFor(tasks), signal, onProgress, now = Date.now }: TogetherOptions = {},
): Promise<Run> {
  const msEach = (1000 * seconds) / tasks.length;
  const windowMs = Math.round(
    clamp(msEach / USUAL_WINDOWS - LEAD_MS.least, WINDOW_MS.least, WINDOW_MS.most),
  );
  const all = tasks.map((task) => new Windows(task, windowMs, now));
  let conditions: Run;
  const result = (): Run => {
    const readings = all.map(({ task, samples }) => ({ ...task, ...summarize(samples) }));
    return { ...conditions, noisy: isNoisy(readings), readings };
  };

  let finished = 0;
  // Taking turns spreads a busy neighbour, or a processor that heats up, over the tasks.
  async function takeTurns(some: readonly Windows[], crew: readonly Ask[]): Promise<void> {
    const began = now();
    for (let turn = 0, done = 0; done < some.length;) {
      signal?.throwIfAborted();
      await some[turn++ % some.length].sample(crew);
      done = Math.min(some.length, (now() - began) / msEach, turn / FEWEST_WINDOWS);
      const soFar = all.every(({ samples }) => samples.length > 0) ? result() : undefined;
      onProgress?.({ fraction: (finished + done) / all.length, soFar });
    }
    finished += some.length;
  }

  // Each cipher has new workers: a page has room for only so many instances of Wasm modules.
  for (const some of groupBy(all, ({ task }) => task.cipher).values()) {
    const size = Math.max(...some.map(({ task }) => task.workers));
    await withCrew(size, startWorker, signal, async (crew) => {
      const input = some.map(({ task }) => callOf(task));
      await Promise.all(crew.map((ask) => ask({ name: 'prepare', input })));
      conditions ??= await crew[0]({ name: 'probe', input: tasks });
      await takeTurns(some, crew);
    });
  }
  return result();
}
