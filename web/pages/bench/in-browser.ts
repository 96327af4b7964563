/** A run as the page wants it, whether a job makes it or the page directs several workers. */
import { machineFrom, type Results } from '../../../tools/bench/results.ts';
import type { Run } from '../../../tools/bench/task.ts';
import type { Progress } from '../../../wasm-core/timing/harness.ts';

/** Drawing takes the page a few milliseconds, on a core that the measurement may share. */
const DRAW_EVERY_MS = 600;

/** Names the machine and the date in what `run` gives, and passes on only some of its progress. */
export async function inBrowser(
  run: (onProgress: (progress: Progress<Run>) => void) => Promise<Run>,
  tell: (progress: Progress<Results>) => void,
): Promise<Results> {
  const machine = machineFrom(navigator.userAgent, navigator.hardwareConcurrency);
  const date = new Date().toISOString();
  // Only the page can see whether it is hidden.
  const results = (made: Run): Results => ({ ...made, ...machine, date, hidden: false });
  let due = 0;
  const onProgress = ({ fraction, soFar }: Progress<Run>): void => {
    if (performance.now() < due) return;
    if (soFar) due = performance.now() + DRAW_EVERY_MS;
    tell({ fraction, soFar: soFar && results(soFar) });
  };
  return results(await run(onProgress));
}
