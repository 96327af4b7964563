/** Starts the worker from the site's files. The one-file build swaps in spawn-inline.ts. */
import { LOAD_FAILURE } from './load-failure.ts';
import type { JobReply } from './protocol.ts';
import workerUrl from './worker.ts?worker&url';

/**
 * A worker started from its URL would run outside the page's content security policy, and a
 * sandboxed frame may not start one at all. One that starts from a blob inherits the policy.
 */
let starter: string | undefined;

export function spawnWorker(): Worker {
  const url = JSON.stringify(new URL(workerUrl, location.href));
  const failure: JobReply = { type: 'error', code: 'load-failed', message: LOAD_FAILURE };
  const code = `import(${url}).catch(() => postMessage(${JSON.stringify(failure)}));`;
  starter ??= URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  return new Worker(starter);
}
