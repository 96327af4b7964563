/** Runs named steps, several at once, and reports each under its own heading with its time. */
import { availableParallelism } from 'node:os';
import { alignColumns } from '../report.ts';
import type { Outcome } from './programs.ts';

export interface Step {
  readonly name: string;
  /** Why the step is left out, which is no failure. */
  readonly skip?: string;
  /** With `live`, nothing else is running, and the step may write to the terminal. */
  run(live: boolean): Promise<Outcome>;
}

export interface StepResult {
  readonly name: string;
  readonly status: 'ok' | 'FAILED' | 'skipped';
  /** The time that it took, or why it was skipped. */
  readonly note: string;
}

/** Steps that run in order on one core. */
export type Chain = readonly Step[];

export function secondsSince(start: number): string {
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

async function runStep(step: Step, live: boolean): Promise<StepResult> {
  const { name, skip } = step;
  if (skip) return { name, status: 'skipped', note: skip };
  if (live) console.error(`\n== ${name}`);
  const start = performance.now();
  const { ok, output } = await step.run(live);
  const result = { name, status: ok ? 'ok' : 'FAILED', note: secondsSince(start) } as const;
  console.error(`== ${name}: ${result.status} (${result.note})`);
  if (output.trim()) console.error(`${output.trimEnd()}\n`);
  return result;
}

/** Each core takes the next chain when it is free, so list the longest first. All steps run. */
export async function runChains(
  chains: readonly Chain[],
  cores = availableParallelism(),
): Promise<StepResult[]> {
  const results: StepResult[][] = chains.map(() => []);
  const queue = chains.entries();
  const work = async (): Promise<void> => {
    for (const [i, chain] of queue) {
      for (const step of chain) results[i].push(await runStep(step, chains.length === 1));
    }
  };
  await Promise.all(Array.from({ length: cores }, work));
  return results.flat();
}

export function allPassed(results: readonly StepResult[]): boolean {
  return results.every((result) => result.status !== 'FAILED');
}

export function summaryOf(results: readonly StepResult[]): string {
  return alignColumns(results.map(({ status, name, note }) => [status, name, note])).join('\n');
}
