import { expect, test } from 'vitest';
import { askedInPage, MOST_WORKERS, readWorkers, workerCounts } from './worker-counts.ts';

test.each([
  ['', 1, [1, 2, 3]],
  ['', 4, [1, 2, 3, 4, 5, 6]],
  ['', 12, [1, 2, 4, 6, 8, 10, 12, 15, 18]],
  ['', 64, [1, 2, 4, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96]],
  ['1', 8, [1]],
  [' 3 ', 8, [1, 2, 3]],
  ['20', 6, [1, 2, 4, 6, 8, 12, 16, 20]],
  ['8, 2 8,', 4, [1, 2, 8]],
  ['[1, 2, 4]', 8, [1, 2, 4]],
  ['(2; 6)\r\n', 8, [1, 2, 6]],
  ['1-4', 2, [1, 2, 3, 4]],
  ['3 – 5, 8', 2, [1, 3, 4, 5, 8]],
  ['{9..11}', 2, [1, 9, 10, 11]],
  ['9…10', 2, [1, 9, 10]],
])('"%s" on %i cores', (text, cores, counts) => {
  expect(workerCounts(readWorkers(text), cores)).toEqual(counts);
});

test('any machine gets a short ladder through its cores and past them', () => {
  for (let cores = 1; cores < MOST_WORKERS; cores++) {
    const counts = workerCounts([], cores);
    expect(counts).toEqual(expect.arrayContaining([1, cores]));
    expect(counts.at(-1)).toBeGreaterThan(cores);
    expect(counts.at(-1)).toBeLessThanOrEqual(MOST_WORKERS);
    expect(counts.length).toBeLessThanOrEqual(16);
  }
});

test('a page keeps within its room unless it is told otherwise', () => {
  const most = (asked: number[], cores: number) =>
    workerCounts(askedInPage(asked, cores), cores).at(-1);
  expect([most([], 64), most([], 128), most([200], 128)]).toEqual([96, 112, 200]);
});

test.each([
  '0',
  '-1',
  '257',
  '2.5',
  '1e2',
  '1,000',
  'four',
  '4-1',
  '1-',
  '250-257',
  '2 -4',
  '[1, 2',
])('%s is refused', (text) => {
  expect(() => readWorkers(text)).toThrow('from 1 to 256, or a list');
});

test('a list has a limit', () => {
  expect(() => readWorkers('1,'.repeat(33))).toThrow('at most 32 numbers of workers, not 33');
  expect(() => readWorkers('1-64')).toThrow('at most 32 numbers of workers, not 64');
});
