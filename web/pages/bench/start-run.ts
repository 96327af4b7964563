/** Measures tasks in one worker, or in as many as they name. */
import type { Results } from '../../../tools/bench/results.ts';
import { runTogether, type StartWorker } from '../../../tools/bench/run-together.ts';
import { needsWorkers, type Task } from '../../../tools/bench/task.ts';
import type { Progress } from '../../../wasm-core/timing/harness.ts';
import { createWorkers, jobsIn, runJob } from '../../platform/jobs.ts';
import { inBrowser } from './in-browser.ts';

const jobs = jobsIn<typeof import('./bench.job.ts')>('bench');

/** A pool that gets one job at a time is one worker, which stays warm from each to the next. */
const startWorker: StartWorker = (end) => {
  const run = createWorkers(end);
  return (order) => run(jobs.carryOut, order, { signal: end });
};

export function startRun(
  { tasks, seconds }: { tasks: readonly Task[]; seconds?: number },
  options: { signal: AbortSignal; onProgress: (progress: Progress<Results>) => void },
): Promise<Results> {
  if (!tasks.every(needsWorkers)) return runJob(jobs.measureTasks, { tasks, seconds }, options);
  return inBrowser(
    (onProgress) => runTogether(tasks, startWorker, { ...options, seconds, onProgress }),
    options.onProgress,
  );
}
