/** Starts the worker from code held in the page: the one-file build's spawn-linked.ts. */
import InlineWorker from './worker.ts?worker&inline';

export function spawnWorker(): Worker {
  return new InlineWorker();
}
