/** Times a list of tasks in one thread. The page's worker and the command both come through here. */
import { findCipher } from '../../model/ciphers.ts';
import { paddedHex } from '../../model/hex.ts';
import { cached } from '../../model/lists.ts';
import { clamp } from '../../model/numbers.ts';
import { seededRandom } from '../../model/random.ts';
import { version } from '../../package.json';
import { builtIn, familyModules } from '../../wasm-core/built-in.ts';
import { isGuestId } from '../../wasm-core/guests.ts';
import { loadAead } from '../../wasm-core/index.ts';
import { kernelAlone, onePhase, throughLibrary } from '../../wasm-core/timing/candidates.ts';
import type { Candidate, Options } from '../../wasm-core/timing/harness.ts';
import { inputsFor, requireRightOutput } from '../../wasm-core/timing/inputs.ts';
import { measure, type Measured } from '../../wasm-core/timing/measure.ts';
import { latencyProbe } from '../../wasm-core/timing/probes.ts';
import { throughAead } from '../../wasm-core/timing/sealing.ts';
import { vectorOperationsPerByte } from '../../wasm-core/timing/vector-operations.ts';
import { peers } from './peers.ts';
import {
  primitiveOf,
  type AeadTask,
  type Reading,
  type Run,
  type Task,
  type WorkTask,
} from './task.ts';

async function peerCandidate(task: WorkTask): Promise<Candidate> {
  const source = builtIn(task.cipher, 'reference');
  const { keys, ivs, data } = inputsFor(source.cipher, task);
  const peer = peers.find(({ name }) => name === task.kernel)!;
  // Copies, since a peer may want its bytes aligned.
  const call = await peer.load(keys.slice(), ivs!.slice(), data.slice());
  return {
    units: data.length,
    check: async () => requireRightOutput(peer.name, source, task, await call()),
    async run(times) {
      for (let i = 0; i < times; i++) await call();
    },
  };
}

async function aeadCandidate(task: AeadTask): Promise<Candidate> {
  const on = (kernel: string): ReturnType<typeof loadAead> => loadAead(task.cipher, kernel);
  return throughAead(await on(task.kernel), await on('reference'), task);
}

export function candidateFor(task: Task): Promise<Candidate> {
  if (task.kind === 'workers') throw new Error('one thread cannot time several workers');
  if (task.kind === 'peer') return peerCandidate(task);
  if (task.kind === 'aead') return aeadCandidate(task);
  if (task.kind === 'memory') return latencyProbe(task.bytes);
  const kernel = builtIn(task.cipher, task.kernel);
  if (task.kind === 'phase') return onePhase(kernel, task.phase, task.decrypt);
  return task.kind === 'library' ? throughLibrary(kernel, task) : kernelAlone(kernel, task);
}

/** Kernels are tuned between releases too, so the version alone does not say what was timed. */
async function buildOf(tasks: readonly Task[]): Promise<string> {
  const families = tasks.flatMap((task) =>
    'cipher' in task ? findCipher(primitiveOf(task)).family : [],
  );
  const modules = [...new Set(families)].sort().map((family) => familyModules(family)('fast'));
  // The generator hashes its seed, and promises never to change.
  const hash = seededRandom((await Promise.all(modules)).join()).below(2 ** 32);
  return `${version}+${paddedHex(hash, 8)}`;
}

const PROBE_SECONDS = 0.3;

/** A run of the machine's probes alone, for tasks that are timed in another way. */
export async function conditionsFor(tasks: readonly Task[]): Promise<Run> {
  const build = await buildOf(tasks);
  const read = ({ gigahertz, vectorsPerCycle, timerStepMs, noisy }: Measured): Run => ({
    ...{ gigahertz, vectorsPerCycle, timerStepMs, noisy },
    ...{ build, readings: [] },
  });
  return measure([], read, { seconds: PROBE_SECONDS });
}

/** By cipher, kernel and direction. A run may time one kernel at many lengths. */
const counted = new Map<string, Promise<number | undefined>>();

async function withOperations(reading: Reading): Promise<Reading> {
  if (reading.kind !== 'kernel' || reading.keySchedule) return reading;
  const inverse = reading.decrypt && reading.mode !== 'ctr';
  // A user's markers, if there are any, need not enclose all its work.
  if (isGuestId(reading.kernel)) return reading;
  const kernel = builtIn(reading.cipher, reading.kernel);
  const operationsPerByte = await cached(
    counted,
    [reading.cipher, reading.kernel, inverse].join(),
    () => vectorOperationsPerByte(kernel, inverse),
  );
  return operationsPerByte ? { ...reading, operationsPerByte } : reading;
}

/** Enough for a few dozen samples of each task, and never a long wait. */
export function defaultSeconds(tasks: readonly Task[]): number {
  return clamp(0.15 * tasks.length, 4, 10);
}

export async function runTasks(
  tasks: readonly Task[],
  { seconds = defaultSeconds(tasks), ...options }: Partial<Options<Run>> = {},
): Promise<Run> {
  const build = await buildOf(tasks);
  const read = ({ timings, ...conditions }: Measured): Run => ({
    ...conditions,
    build,
    readings: timings.map((timing, i) => ({ ...tasks[i], ...timing })),
  });
  const candidates = await Promise.all(tasks.map(candidateFor));
  const run = await measure(candidates, read, { seconds, ...options });
  // Tracing comes last, and one kernel at a time: it would disturb the timing, and traces are large.
  const readings: Reading[] = [];
  for (const reading of run.readings) readings.push(await withOperations(reading));
  return { ...run, readings };
}
