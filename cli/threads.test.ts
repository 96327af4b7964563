import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { startThread } from './threads.ts';

const folder = mkdtempSync(join(tmpdir(), 'bitslice-lab-'));
afterAll(() => rmSync(folder, { recursive: true }));
const file = join(folder, 'thread.mjs');
writeFileSync(
  file,
  `import { parentPort } from 'node:worker_threads';
  parentPort.on('message', (request) => {
    if (request === 'throw') throw new Error('broken');
    if (request === 'exit') process.exit(3);
    while (request === 'spin');
    parentPort.postMessage(request);
  });`,
);

test('a thread answers, its errors keep their codes, and it can be ended while busy', async () => {
  const end = new AbortController();
  const ask = startThread(file, end.signal);
  expect(await ask({ value: 7 })).toBe(7);
  const failure = { code: 'wrong-output', message: 'they differ' };
  await expect(ask(failure)).rejects.toMatchObject(failure);
  const busy = ask('spin');
  end.abort();
  await expect(busy).rejects.toMatchObject({ code: 'worker-died' });
});

test.each([
  ['throw', 'broken'],
  ['exit', 'it ended with code 3'],
])('a thread that is told to %s fails that request and the next', async (request, cause) => {
  const ask = startThread(file, new AbortController().signal);
  await expect(ask(request)).rejects.toThrow(cause);
  await expect(ask({ value: 7 })).rejects.toThrow(cause);
});
