import { expect, test } from 'vitest';
import { readyShift, shiftOf } from './window.ts';

const WINDOW = { from: 100, to: 200 };

/** A run is 1,000 units, on a clock that counts whole milliseconds. */
function shareOf(start: number, msOfRun: (time: number) => number, times = 1) {
  let time = start;
  const run = (runs: number) => void (time += runs * msOfRun(time));
  const share = shiftOf({ units: 1000, check() {}, run }, times, () => Math.floor(time))(WINDOW);
  return { ...share, ended: time };
}

test('work counts only inside the window, and ends with it', () => {
  const slowerInside = (time: number) => (time < 100 ? 1 / 64 : 1 / 8);
  expect(shareOf(0, slowerInside, 2)).toEqual({ units: 800_000, isLate: false, ended: 200 });
});

test('a run that crosses an edge counts for its part inside', () => {
  expect(shareOf(10, () => 40).units).toBe(2500);
  expect(shareOf(0, () => 400).units).toBe(250);
});

test('time in which a worker has no core earns it nothing', () => {
  expect(shareOf(0, (time) => (time === 120 ? 50 : 1)).units).toBe(51_000);
});

test('a worker that comes after the opening says so', () => {
  expect([99, 100, 150, 300].map((start) => shareOf(start, () => 1))).toMatchObject([
    { isLate: false, units: 100_000 },
    { isLate: true },
    { isLate: true },
    { isLate: true, units: 0 },
  ]);
});

test('a candidate that fails its check is never run', async () => {
  let runs = 0;
  const check = () => Promise.reject(new Error('wrong'));
  await expect(readyShift({ units: 1, check, run: () => void runs++ })).rejects.toThrow('wrong');
  expect(runs).toBe(0);
});
