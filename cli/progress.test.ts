import { afterEach, expect, test, vi } from 'vitest';
import { withProgress } from './progress.ts';

afterEach(() => vi.useRealTimers());

async function drawn(isTTY: boolean, milliseconds: number) {
  vi.useFakeTimers();
  let screen = '';
  const write = (text: unknown) => Boolean((screen += text));
  const work = withProgress(
    async (show) => {
      vi.advanceTimersByTime(milliseconds);
      show('halfway through something long', 0.5);
      show('too soon after');
      throw new Error('stopped');
    },
    { isTTY, columns: 36, write },
  );
  await expect(work).rejects.toThrow('stopped');
  return screen.split('\r\x1b[K');
}

test('long work draws one line that fits the terminal, and clears it even on failure', async () => {
  expect(await drawn(true, 1000)).toEqual(['', '[##########..........]  50% halfway', '']);
});

test('quick work and pipes get nothing', async () => {
  expect(await drawn(true, 10)).toEqual(['']);
  expect(await drawn(false, 1000)).toEqual(['']);
});
