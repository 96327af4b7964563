import type { Results } from '../../../tools/bench/results.ts';
import { runTasks } from '../../../tools/bench/run-tasks.ts';
import type { Task } from '../../../tools/bench/task.ts';
import type { Progress } from '../../../wasm-core/timing/harness.ts';
import type { JobContext } from '../../platform/jobs.ts';
import { inBrowser } from './in-browser.ts';

export { carryOut } from '../../../tools/bench/worker-orders.ts';

export function measureTasks(
  { tasks, seconds }: { tasks: readonly Task[]; seconds?: number },
  context: JobContext<Progress<Results>>,
): Promise<Results> {
  return inBrowser((onProgress) => runTasks(tasks, { seconds, onProgress }), context.progress);
}
