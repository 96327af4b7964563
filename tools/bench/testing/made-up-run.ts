/** Results with figures that a test chooses, for all that comes after the timing. */
import { findKernel } from '../../../wasm-core/catalogue.ts';
import type { Results } from '../results.ts';
import { primitiveOf, type Task } from '../task.ts';

const GIGAHERTZ = 2;
const CORES = 8;
const PHASE_SHARES = { 'pack-keys': 0.1, 'expand-keys': 0.4, pack: 0.1, rounds: 0.8, unpack: 0.1 };

/**
 * A machine that keeps to the cost model exactly. With its lanes full, a kernel takes 64 / √lanes
 * cycles per byte, and half as much again for its key schedule. A load takes 4 cycles up to 32 KiB.
 */
export function idealCycles(task: Task): number {
  if (task.kind === 'memory') return task.bytes <= 32 << 10 ? 4 : task.bytes <= 1 << 20 ? 12 : 60;
  if (task.kind === 'peer') return task.kernel === 'WebCrypto' ? 1 : 100;
  if (task.kind === 'workers')
    return idealCycles({ ...task, kind: 'library' }) / Math.min(task.workers, CORES);
  const { lanes } = findKernel(primitiveOf(task), task.kernel);
  const bulk = 64 / Math.sqrt(lanes);
  if (task.kind === 'phase') return bulk * PHASE_SHARES[task.phase];
  if (task.kind === 'aead') return (bulk * lanes * Math.ceil(task.devices / lanes)) / task.devices;
  const { devices, blocks, mode, keySchedule } = task;
  const groups = Math.ceil(devices / lanes);
  const batches = mode === 'cbc' ? groups * blocks : Math.ceil((devices * blocks) / lanes);
  return (bulk * lanes * (batches + (keySchedule ? groups / 2 : 0))) / (devices * blocks);
}

export function madeUpRun(tasks: readonly Task[], cyclesOf = idealCycles): Results {
  return {
    ...{ date: '2030-01-02T03:04:05.678Z', browser: 'Firefox 153', system: 'Linux', cores: CORES },
    ...{ build: '0.1.0+0123abcd', gigahertz: GIGAHERTZ, vectorsPerCycle: 4, timerStepMs: 0.005 },
    ...{ noisy: false, hidden: false },
    readings: tasks.map((task) => {
      const best = cyclesOf(task) / GIGAHERTZ;
      return { ...task, best, median: 1.25 * best, spread: 0.02, samples: 40 };
    }),
  };
}
