/** What one of several workers does when it is told to, in the page and in the command alike. */
import { LabError, messageOf } from '../../model/errors.ts';
import { cached } from '../../model/lists.ts';
import { readyShift, type Share, type Shift } from '../../wasm-core/timing/window.ts';
import type { TimeWindow } from '../../wasm-core/timing/window.ts';
import { candidateFor, conditionsFor } from './run-tasks.ts';
import { taskKey, type Run, type Task, type WorkTask } from './task.ts';

const shifts = new Map<string, Promise<Shift>>();

/** So no worker is timed on a task that it has not checked itself. */
const shiftFor = (task: WorkTask): Promise<Shift> =>
  cached(shifts, taskKey(task), async () => readyShift(await candidateFor(task)));

/** Of the time until the window opens. Workers that set to at once would hold up the others' orders. */
const SHARE_ASLEEP = 1 / 6;

const ORDERS = {
  probe: (tasks: readonly Task[]): Promise<Run> => conditionsFor(tasks),
  async prepare(tasks: readonly WorkTask[]): Promise<void> {
    for (const task of tasks) await shiftFor(task);
  },
  async work({ task, window }: { task: WorkTask; window: TimeWindow }): Promise<Share> {
    const shift = await shiftFor(task);
    const sleepMs = Math.max(0, SHARE_ASLEEP * (window.from - Date.now()));
    await new Promise((wake) => setTimeout(wake, sleepMs));
    return shift(window);
  },
};

type Orders = typeof ORDERS;

export interface Order<Name extends keyof Orders = keyof Orders> {
  readonly name: Name;
  readonly input: Parameters<Orders[Name]>[0];
}

export type Outcome<Name extends keyof Orders> = Awaited<ReturnType<Orders[Name]>>;

export async function carryOut({ name, input }: Order): Promise<unknown> {
  try {
    return await ORDERS[name](input as never);
  } catch (cause) {
    if (!/out of memory|could not allocate/i.test(messageOf(cause))) throw cause;
    const message = 'there is no room for the Wasm memory of so many workers; try fewer';
    throw new LabError('too-large', message, { cause });
  }
}
