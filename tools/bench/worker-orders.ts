/** What one of several workers does when it is told to, in the page and in the command alike. */
import { cached } from '../../model/lists.ts';
import { readyShift, type Share, type Shift } from '../../wasm-core/timing/window.ts';
import type { TimeWindow } from '../../wasm-core/timing/window.ts';
import { candidateFor, conditionsFor } from './run-tasks.ts';
import { taskKey, type Run, type WorkTask } from './task.ts';

const shifts = new Map<string, Promise<Shift>>();

/** So no worker is timed on a task that it has not checked itself. */
const shiftFor = (task: WorkTask): Promise<Shift> =>
  cached(shifts, taskKey(task), async () => readyShift(await candidateFor(task)));

const ORDERS = {
  probe: (tasks: readonly WorkTask[]): Promise<Run> => conditionsFor(tasks),
  async prepare(tasks: readonly WorkTask[]): Promise<void> {
    for (const task of tasks) await shiftFor(task);
  },
  work: async ({ task, window }: { task: WorkTask; window: TimeWindow }): Promise<Share> =>
    (await shiftFor(task))(window),
};

type Orders = typeof ORDERS;

export interface Order<Name extends keyof Orders = keyof Orders> {
  readonly name: Name;
  readonly input: Parameters<Orders[Name]>[0];
}

export type Outcome<Name extends keyof Orders> = Awaited<ReturnType<Orders[Name]>>;

export const carryOut = ({ name, input }: Order): Promise<unknown> => ORDERS[name](input as never);
