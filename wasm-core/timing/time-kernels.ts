/** The short way to the harness: cycles per byte of some kernels. */
import { findKernel } from '../catalogue.ts';
import { kernelAlone } from './candidates.ts';
import type { Options } from './harness.ts';
import { measure, type Conditions, type Measured } from './measure.ts';
import { megabytesPerSecond } from './statistics.ts';
import { longMessage, type Workload } from './workload.ts';

export interface KernelSpeed {
  readonly cipher: string;
  readonly id: string;
  /** From the best sample, and the estimated clock. */
  readonly cyclesPerByte: number;
  readonly megabytesPerSecond: number;
  readonly spread: number;
}

export interface KernelSpeeds extends Conditions {
  readonly kernels: readonly KernelSpeed[];
}

/**
 * Unless `workload` says otherwise: a long message in ECB, packing included and the key schedule
 * not. A second is enough for ten kernels. Throws a LabError 'wrong-output' if one of them is wrong.
 */
export async function timeKernels(
  kernels: readonly { readonly cipher: string; readonly id: string }[],
  { workload, ...options }: Options<KernelSpeeds> & { readonly workload?: Partial<Workload> },
): Promise<KernelSpeeds> {
  const candidates = await Promise.all(
    kernels.map(({ cipher, id }) => kernelAlone(findKernel(cipher, id), longMessage(workload))),
  );
  const read = ({ timings, ...conditions }: Measured): KernelSpeeds => ({
    ...conditions,
    kernels: timings.map(({ best, spread }, i) => ({
      cipher: kernels[i].cipher,
      id: kernels[i].id,
      cyclesPerByte: best * conditions.gigahertz,
      megabytesPerSecond: megabytesPerSecond(best),
      spread,
    })),
  });
  return measure(candidates, read, options);
}
