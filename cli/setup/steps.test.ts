import { expect, test, vi } from 'vitest';
import { allPassed, runChains } from './steps.ts';
import { step } from './suite.ts';

const node = (name: string, code: string, skip?: string) =>
  step(name, [process.execPath, '-e', code], skip);

test('a failure is shown under its heading, stops no other step, and fails the whole', async () => {
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  const results = await runChains(
    [
      [node('fails', 'console.log("why"); process.exit(3)'), node('follows', '')],
      [node('left out', 'process.exit(1)', 'no conda')],
      [node('is killed', 'process.kill(process.pid)'), step('is missing', ['./no-such-program'])],
    ],
    2,
  );
  expect(results.map(({ status }) => status)).toEqual([
    'FAILED',
    'ok',
    'skipped',
    'FAILED',
    'FAILED',
  ]);
  expect(said.mock.calls.join('\n')).toMatch(/== fails: FAILED \(\d+\.\d s\)\nwhy/);
  expect([allPassed(results), allPassed(results.slice(1, 3))]).toEqual([false, true]);
});
