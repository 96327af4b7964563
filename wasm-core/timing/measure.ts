/** A run of the harness with the machine's own probes among the candidates. */
import { sampleAll, type Candidate, type Options, type Samples } from './harness.ts';
import { clockProbe, vectorProbe } from './probes.ts';
import { isNoisy, type Timing } from './statistics.ts';

export interface Conditions {
  /** An estimate: the best speed of a chain of one-cycle operations, timed in the same run. */
  readonly gigahertz: number;
  /** The most 128-bit logic operations that the processor did in a cycle. */
  readonly vectorsPerCycle: number;
  readonly timerStepMs: number;
  readonly noisy: boolean;
}

export interface Measured extends Conditions {
  /** In the order of the candidates. */
  readonly timings: readonly Timing[];
}

/** Measures `candidates`, and gives the figures, also those so far, in the shape that `read` makes. */
export async function measure<Result>(
  candidates: readonly Candidate[],
  read: (measured: Measured) => Result,
  { onProgress, ...options }: Options<Result>,
): Promise<Result> {
  const resultOf = ({ timerStepMs, timings: [cycle, vector, ...timings] }: Samples): Result =>
    read({
      gigahertz: 1 / cycle.best,
      vectorsPerCycle: cycle.best / vector.best,
      timerStepMs,
      noisy: isNoisy(timings),
      timings,
    });
  const samples = await sampleAll([await clockProbe(), await vectorProbe(), ...candidates], {
    ...options,
    onProgress: ({ fraction, soFar }) =>
      onProgress?.({ fraction, soFar: soFar && resultOf(soFar) }),
  });
  return resultOf(samples);
}
