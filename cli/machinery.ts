/** Marking in a thread, which is replaced if an answer hangs it or kills it. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { JUDGE_SECONDS, type Machinery } from '../classroom/marking/order.ts';
import { LabError, messageOf } from '../model/errors.ts';
import { COMPILE_SECONDS } from '../tools/code/words.ts';
import type { Request } from './marking-thread.ts';
import { errorIn, threadFile, type Reply } from './threads.ts';

export function inThread(): Machinery & { close(): void } {
  const entry = threadFile('marking-thread');
  let worker: Worker | undefined;
  function close(): void {
    void worker?.terminate();
    worker = undefined;
  }
  async function ask<T>(request: Request, what: string, seconds: number): Promise<T> {
    worker ??= new Worker(entry);
    worker.postMessage(request);
    const signal = AbortSignal.timeout(1000 * seconds);
    const [reply]: Reply[] = await once(worker, 'message', { signal }).catch((error: unknown) => {
      close();
      throw signal.aborted
        ? new LabError('too-slow', `${what} was stopped after ${seconds} seconds`)
        : new LabError('worker-died', `${what} failed: ${messageOf(error)}`);
    });
    if ('value' in reply) return reply.value as T;
    // Whatever has failed may have left gigabytes behind.
    if (reply.code === 'compiler-failed' || reply.code === 'too-slow') close();
    throw errorIn(reply);
  }
  return {
    build: (project) => ask({ project }, 'the compiler', COMPILE_SECONDS),
    judge: (heard) => ask({ heard }, 'the judge', JUDGE_SECONDS),
    close,
  };
}
