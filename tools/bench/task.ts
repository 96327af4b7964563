/** What can be timed, and what comes of it. All of it is plain data, for workers and for files. */
import { aeads, findAead } from '../../model/aeads.ts';
import { ciphers } from '../../model/ciphers.ts';
import type { Phase } from '../../model/trace.ts';
import { count } from '../../model/words.ts';
import type { KernelInfo } from '../../wasm-core/kernel-entry.ts';
import type { Conditions } from '../../wasm-core/timing/measure.ts';
import type { Timing } from '../../wasm-core/timing/statistics.ts';
import { longMessage, type Traffic, type Workload } from '../../wasm-core/timing/workload.ts';

export interface WorkTask extends Workload {
  /** The kernel alone, a call of the library, or another implementation that `kernel` names. */
  readonly kind: 'kernel' | 'library' | 'peer';
  readonly cipher: string;
  readonly kernel: string;
}

/** The same call of the library in each of several workers at once. Its timing is of all their bytes. */
export interface WorkersTask extends Omit<WorkTask, 'kind'> {
  readonly kind: 'workers';
  readonly workers: number;
}

/** A call of `sealMany` or `openMany`. `cipher` is the AEAD, and `kernel` one of its permutation's. */
export interface AeadTask extends Traffic {
  readonly kind: 'aead';
  readonly cipher: string;
  readonly kernel: string;
}

export interface PhaseTask {
  readonly kind: 'phase';
  readonly cipher: string;
  readonly kernel: string;
  readonly phase: Phase;
  readonly decrypt: boolean;
}

/** One load from a working set of this size. Its timing is per load; all others are per byte. */
export interface MemoryTask {
  readonly kind: 'memory';
  readonly bytes: number;
}

export type Task = WorkTask | WorkersTask | AeadTask | PhaseTask | MemoryTask;

export const needsWorkers = (task: Task): task is WorkersTask => task.kind === 'workers';

/** Besides `workers`, which keys and files hold only where there are any. */
export const TASK_FIELDS = [
  ...['kind', 'cipher', 'kernel', 'devices', 'blocks', 'mode'],
  ...['decrypt', 'keySchedule', 'phase', 'bytes'],
] as const;

export type Reading = Task &
  Timing & {
    /** Counted from the trace, for a long message in a kernel that works on vectors. */
    readonly operationsPerByte?: number;
  };

export interface Run extends Conditions {
  /** The lab's version, and a hash of the Wasm modules that ran. */
  readonly build: string;
  readonly readings: readonly Reading[];
}

/** The cipher whose kernel runs. */
export const primitiveOf = ({ kind, cipher }: Exclude<Task, MemoryTask>): string =>
  kind === 'aead' ? findAead(cipher).permutation : cipher;

/** A file from a later release may name a cipher that this one lacks. */
export const nameOf = (cipher: string): string =>
  [...ciphers, ...aeads].find(({ id }) => id === cipher)?.name ?? cipher;

export const hasKey = ({ cipher }: { cipher: string }): boolean =>
  !ciphers.some(({ id, keyBytes }) => id === cipher && keyBytes === 0);

export function kernelTask({ cipher, id }: KernelInfo, changes: Partial<Workload>): WorkTask {
  const workload = longMessage(changes);
  const keySchedule = workload.keySchedule && hasKey({ cipher });
  return { kind: 'kernel', cipher, kernel: id, ...workload, keySchedule };
}

/** A call always schedules its keys. */
export function libraryTask(kernel: KernelInfo, workload: Partial<Workload>): WorkTask {
  return { ...kernelTask(kernel, { ...workload, keySchedule: true }), kind: 'library' };
}

export function workersTask(
  kernel: KernelInfo,
  workload: Partial<Workload>,
  workers: number,
): WorkersTask {
  return { ...libraryTask(kernel, workload), kind: 'workers', workers };
}

export function phaseTask({ cipher, id }: KernelInfo, phase: Phase, decrypt = false): PhaseTask {
  return { kind: 'phase', cipher, kernel: id, phase, decrypt };
}

/** Benadjila et al.'s parallel mode is CTR and their serial one CBC; one block needs neither. */
export function serverWorkload(point: {
  devices: number;
  blocks: number;
  serial: boolean;
}): Workload {
  const { devices, blocks, serial } = point;
  const mode = blocks === 1 ? 'ecb' : serial ? 'cbc' : 'ctr';
  return { devices, blocks, mode, decrypt: false, keySchedule: true };
}

export function taskKey(task: Task): string {
  const values = TASK_FIELDS.map((field) => Reflect.get(task, field));
  return [...values, ...(needsWorkers(task) ? [task.workers] : [])].join();
}

const trafficInWords = ({ devices, bytes }: Traffic): string =>
  `${count(devices, 'key')} × ${count(bytes, 'byte')}`;

/** What is done to the bytes: "CBC decryption", "sealing". */
export function workInWords(task: Exclude<Task, MemoryTask>): { mode?: string; way: string } {
  if (task.kind === 'aead') return { way: task.decrypt ? 'opening' : 'sealing' };
  if (!hasKey(task)) return { way: task.decrypt ? 'inverting' : 'permuting' };
  const mode = task.kind === 'phase' ? 'ECB' : task.mode.toUpperCase();
  return { mode, way: task.decrypt ? 'decryption' : 'encryption' };
}

export function workloadInWords(task: WorkTask | WorkersTask | AeadTask): string {
  const { mode, way } = workInWords(task);
  const call = task.kind === 'kernel' ? [] : ['as a call'];
  if (task.kind === 'aead') return [trafficInWords(task), way, ...call].join(', ');
  if (!mode) return [count(task.blocks, 'block'), way, ...call].join(', ');
  return [
    `${count(task.devices, 'key')} × ${count(task.blocks, 'block')}`,
    `${mode} ${way}`,
    ...call,
    `${task.keySchedule ? 'with' : 'without'} key schedule`,
  ].join(', ');
}

export interface Cost {
  readonly reading: Reading;
  /** Per byte, from the best sample. */
  readonly cycles: number;
  /** The fewest cycles per byte that its vector operations allow, at this run's peak rate. */
  readonly floor?: number;
}

/** The kernels that did more operations a cycle than the probe, which so missed the peak. */
export function beyondPeak({ readings, gigahertz, vectorsPerCycle }: Run): Reading[] {
  return readings.filter(
    ({ operationsPerByte = 0, best }) => operationsPerByte / vectorsPerCycle > best * gigahertz,
  );
}

/** Looks up what a run found for one of its tasks. If a kernel beats its floor, none has one. */
export function costsIn(run: Run): (task: Task) => Cost {
  const readings = new Map(run.readings.map((reading) => [taskKey(reading), reading]));
  const hasPeak = beyondPeak(run).length === 0;
  return (task) => {
    const reading = readings.get(taskKey(task));
    if (!reading) throw new Error(`this run did not time ${taskKey(task)}`);
    const operations = hasPeak ? reading.operationsPerByte : undefined;
    const floor = operations && operations / run.vectorsPerCycle;
    return { reading, cycles: reading.best * run.gigahertz, floor };
  };
}
