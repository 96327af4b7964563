import { expect, test } from 'vitest';
import { findKernel } from '../../wasm-core/catalogue.ts';
import type { Share } from '../../wasm-core/timing/window.ts';
import { FEWEST_WINDOWS, runTogether, type StartWorker } from './run-together.ts';
import { workersTask } from './task.ts';
import { madeUpRun } from './testing/made-up-run.ts';

const tasksOf = (counts: number[], cipher = 'present-80') =>
  counts.map((workers) => workersTask(findKernel(cipher), {}, workers));

interface Turn {
  worker: number;
  /** Which of the run's windows this is, and how far ahead it was set. */
  window: number;
  leadMs: number;
}

/** Workers on a made-up clock. `behave` gives a worker's bytes in each millisecond of a window. */
function machine(behave: (turn: Turn) => Share | Promise<Share>) {
  let time = 0;
  const windows: number[] = [];
  const workers: { end: AbortSignal; prepared: string[]; windows: number[] }[] = [];
  const start: StartWorker = (end) => {
    const own = { end, prepared: [] as string[], windows: [] as number[] };
    const worker = workers.push(own) - 1;
    const ended = new Promise<never>((_, no) =>
      end.addEventListener('abort', () => no(end.reason)),
    );
    ended.catch(() => {});
    return async ({ name, input }) => {
      if (name === 'probe') return madeUpRun([]);
      if (name === 'prepare') return own.prepared.push(...input.map(({ cipher }) => cipher));
      const { from, to } = input.window;
      expect(own.prepared).toContain(input.task.cipher);
      if (!windows.includes(from)) windows.push(from);
      own.windows.push(from);
      const turn = { worker, window: windows.indexOf(from), leadMs: from - time };
      const { units, isLate } = await Promise.race([behave(turn), ended]);
      time = to;
      return { units: units * (to - from), isLate };
    };
  };
  const alive = () => workers.filter(({ end }) => !end.aborted).length;
  const run = (tasks, options = {}) =>
    runTogether(tasks, start, { seconds: 1, now: () => time, ...options });
  return { run, workers, alive, time: () => time };
}

const steady = (): Share => ({ units: 1e6, isLate: false });
const never = () => new Promise<Share>(() => {});

test('counts take turns, each with that many workers in one window', async () => {
  const { run, workers, alive } = machine(steady);
  const { readings } = await run(tasksOf([1, 2, 4]));
  expect(readings).toMatchObject(
    [1, 2, 4].map((n) => ({ kind: 'workers', workers: n, best: 1 / n, samples: FEWEST_WINDOWS })),
  );
  const present = (from: number) => workers.filter(({ windows }) => windows.includes(from)).length;
  expect(workers[0].windows.map(present)).toEqual([1, 2, 4, 1, 2, 4, 1, 2, 4]);
  expect(alive()).toBe(0);
});

test('workers that are fast only by turns do not add up to more', async () => {
  const { run } = machine(({ worker, window }) => ({
    units: worker === window % 2 ? 3e6 : 1e6,
    isLate: false,
  }));
  expect((await run(tasksOf([2]))).readings[0].best).toBe(1 / 4);
});

test('a window that a worker came late to is dropped, and the next is set further ahead', async () => {
  const { run } = machine(({ worker, leadMs }) =>
    leadMs < 400 ? { units: 9e6, isLate: worker === 1 } : steady(),
  );
  expect((await run(tasksOf([2]))).readings[0].best).toBe(1 / 2);
});

test('workers that never start together end the run', async () => {
  const { run, alive } = machine(() => ({ units: 1, isLate: true }));
  await expect(run(tasksOf([3]))).rejects.toThrow('did not get 3 workers going at once');
  expect(alive()).toBe(0);
});

test('one worker’s failure ends the others, though they are busy', async () => {
  const { run, workers, alive } = machine(({ worker }) =>
    worker === 1 ? Promise.reject(new Error('gone')) : never(),
  );
  await expect(run(tasksOf([3]))).rejects.toThrow('gone');
  expect([workers.length, alive()]).toEqual([3, 0]);
});

test('a stop in the middle of a window ends every worker', async () => {
  const stop = new AbortController();
  const { run, workers, alive } = machine(() => {
    setTimeout(() => stop.abort(new Error('stopped')));
    return never();
  });
  await expect(run(tasksOf([3]), { signal: stop.signal })).rejects.toThrow('stopped');
  expect([workers.length, alive()]).toEqual([3, 0]);
});

test('each cipher has workers of its own, within the one budget', async () => {
  const { run, workers, alive, time } = machine(steady);
  const told: { fraction: number; alive: number; readings?: number }[] = [];
  const onProgress = ({ fraction, soFar }) =>
    told.push({ fraction, alive: alive(), readings: soFar?.readings.length });
  await run([...tasksOf([1, 2]), ...tasksOf([1, 2], 'led-64')], { seconds: 60, onProgress });
  expect(workers.map(({ prepared }) => new Set(prepared).size)).toEqual([1, 1, 1, 1]);
  expect(new Set(told.map((each) => each.alive))).toEqual(new Set([2]));
  expect([told[0].readings, told.at(-1)]).toEqual([
    undefined,
    { fraction: 1, alive: 2, readings: 4 },
  ]);
  expect(Math.floor(time() / 1000)).toBe(60);
});
