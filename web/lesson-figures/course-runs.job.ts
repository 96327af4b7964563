import { countKernel, type KernelCount } from '../../content/course/runs.ts';

export { flipSpread } from '../../content/course/avalanche.ts';
export { referenceValues } from '../../content/course/runs.ts';
export { packingSteps, permutationStep, tableRound } from '../../content/course/steps.ts';

export async function countKernels(input: {
  cipher: string;
  kernels: readonly string[];
}): Promise<KernelCount[]> {
  const counts: KernelCount[] = [];
  for (const kernel of input.kernels) counts.push(await countKernel({ ...input, kernel }));
  return counts;
}
