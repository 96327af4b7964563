/** Times tasks that take several workers. It only directs them, and sleeps while they work. */
import { LabError } from '../../model/errors.ts';
import { clamp, sumOf, upTo } from '../../model/numbers.ts';
import { count } from '../../model/words.ts';
import type { Options } from '../../wasm-core/timing/harness.ts';
import { isNoisy, summarize } from '../../wasm-core/timing/statistics.ts';
import { taskKey, type Run, type WorkersTask, type WorkTask } from './task.ts';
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
/** From the order to the opening of the window: for every worker to hear of it and get going. */
const LEAD_MS = { least: 25, most: 6400 };

const secondsFor = (tasks: readonly WorkersTask[]): number => clamp(tasks.length, 4, 10);

function callOf({ workers: _, ...task }: WorkersTask): WorkTask {
  return { ...task, kind: 'library' };
}

/** One task's samples: for each window, its nanoseconds over the bytes of all the workers. */
class Windows {
  readonly samples: number[] = [];
  private leadMs = LEAD_MS.least;
  private readonly task: WorkTask;
  private readonly crew: readonly Ask[];

  constructor(task: WorkersTask, crew: readonly Ask[]) {
    this.task = callOf(task);
    this.crew = crew.slice(0, task.workers);
  }

  /** A window counts only if every worker was at work from before it opened. */
  async sample(ms: number, now: () => number): Promise<void> {
    for (; this.leadMs <= LEAD_MS.most; this.leadMs *= 2) {
      const from = now() + this.leadMs;
      const input = { task: this.task, window: { from, to: from + ms } };
      const shares = await Promise.all(this.crew.map((ask) => ask({ name: 'work', input })));
      if (shares.some(({ isLate }) => isLate)) continue;
      this.samples.push((ms * 1e6) / sumOf(shares, ({ units }) => units));
      return;
    }
    const fault = `this machine did not get ${count(this.crew.length, 'worker')} going at once`;
    throw new LabError('too-slow', `${fault}; close other work, or try fewer`);
  }
}

async function direct(
  tasks: readonly WorkersTask[],
  crew: readonly Ask[],
  { seconds = secondsFor(tasks), signal, onProgress, now = Date.now }: TogetherOptions,
): Promise<Run> {
  const calls = [...new Map(tasks.map(callOf).map((call) => [taskKey(call), call])).values()];
  await Promise.all(crew.map((ask) => ask({ name: 'prepare', input: calls })));
  const conditions = await crew[0]({ name: 'probe', input: calls });

  const all = tasks.map((task) => new Windows(task, crew));
  const result = (): Run => {
    const readings = tasks.map((task, i) => ({ ...task, ...summarize(all[i].samples) }));
    return { ...conditions, noisy: isNoisy(readings), readings };
  };
  const turnMs = (1000 * seconds) / (USUAL_WINDOWS * tasks.length);
  const ms = Math.round(clamp(turnMs - LEAD_MS.least, WINDOW_MS.least, WINDOW_MS.most));
  const began = now();
  const fraction = (): number =>
    Math.min(
      (now() - began) / (1000 * seconds),
      sumOf(all, ({ samples }) => samples.length) / (FEWEST_WINDOWS * all.length),
    );
  // Taking turns spreads a busy neighbour, or a processor that heats up, over all the tasks.
  for (let turn = 0; fraction() < 1; turn++) {
    signal?.throwIfAborted();
    await all[turn % all.length].sample(ms, now);
    const soFar = turn + 1 >= all.length ? result() : undefined;
    onProgress?.({ fraction: Math.min(1, fraction()), soFar });
  }
  return result();
}

/** However it ends, no worker is left. */
export async function runTogether(
  tasks: readonly WorkersTask[],
  startWorker: StartWorker,
  options: TogetherOptions = {},
): Promise<Run> {
  const { signal } = options;
  signal?.throwIfAborted();
  // A signal for each, as Node takes many listeners to one for a leak.
  const ends = upTo(Math.max(...tasks.map(({ workers }) => workers))).map(
    () => new AbortController(),
  );
  const endAll = (): void => ends.forEach((end) => end.abort(signal?.reason));
  signal?.addEventListener('abort', endAll);
  try {
    const crew = ends.map((end) => startWorker(end.signal) as Ask);
    return await direct(tasks, crew, options);
  } finally {
    signal?.removeEventListener('abort', endAll);
    endAll();
  }
}
