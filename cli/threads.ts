/** Both ends of a thread of the command. Each thread's file is an entry of its own in the build. */
import { join } from 'node:path';
import { parentPort, Worker } from 'node:worker_threads';
import { LabError, messageOf } from '../model/errors.ts';
import { builtFile } from './installation.ts';

/** Cloning an error drops its class and its code, so it travels in parts. */
interface Failure {
  readonly code?: string;
  readonly message: string;
}

export type Reply = { readonly value: unknown } | Failure;

export const errorIn = ({ code, message }: Failure): Error =>
  code ? new LabError(code, message) : new Error(message);

export const threadFile = (name: string): string => builtFile(join('command', `${name}.js`));

/** All that a thread's file has to call. */
export function answerRequests<Request>(answer: (request: Request) => Promise<unknown>): void {
  const reply = (message: Reply): void => parentPort!.postMessage(message);
  parentPort!.on('message', (request: Request) =>
    answer(request).then(
      (value) => reply({ value }),
      (error) =>
        reply({
          code: error instanceof LabError ? error.code : undefined,
          message: messageOf(error),
        }),
    ),
  );
}

/** A thread that takes one request at a time until `end`. Once it is gone, every request fails. */
export function startThread(
  file: string,
  end: AbortSignal,
): (request: unknown) => Promise<unknown> {
  const worker = new Worker(file);
  end.addEventListener('abort', () => void worker.terminate());
  let death: Failure | undefined;
  let hear: ((reply: Reply) => void) | undefined;
  function die(cause: string): void {
    death ??= { code: 'worker-died', message: `a worker stopped unexpectedly: ${cause}` };
    hear?.(death);
  }
  worker.on('message', (reply: Reply) => hear?.(reply));
  worker.on('error', (error) => die(messageOf(error)));
  worker.on('exit', (code) => die(`it ended with code ${code}`));
  return (request) =>
    new Promise((resolve, reject) => {
      hear = (reply) => ('value' in reply ? resolve(reply.value) : reject(errorIn(reply)));
      if (death) hear(death);
      else worker.postMessage(request);
    });
}
