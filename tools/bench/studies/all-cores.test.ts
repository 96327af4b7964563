import { expect, test } from 'vitest';
import { toCsv } from '../../../model/csv.ts';
import { findKernel } from '../../../wasm-core/catalogue.ts';
import { classRows, runsIn } from '../class-file.ts';
import { classReport, measurementsIn } from '../class-results.ts';
import { runKey } from '../kept-runs.ts';
import { readResults, resultRows, resultsAsCsv, resultsAsJson } from '../results-file.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings.ts';
import { libraryTask } from '../task.ts';
import { madeUpRun } from '../testing/made-up-run.ts';
import { allCores } from './all-cores.ts';

const SETTINGS = { ...DEFAULT_SETTINGS, kernels: ['table-8'], cores: 2 };

/** `speeds` are in MB/s for 1, 2, … workers. Any kernel but table-8 is three times as fast. */
function studyOf(speeds: number[], changes: Partial<Settings> = {}) {
  const settings = { ...SETTINGS, workers: [speeds.length], ...changes };
  const cycles = ({ workers, kernel }) =>
    2000 / speeds[workers - 1] / (kernel === 'table-8' ? 1 : 3);
  const run = { ...madeUpRun(allCores.tasks(settings), cycles), cores: settings.cores };
  return { run, ...allCores.report(run, settings) };
}

test.each([
  [
    [100, 190, 195, 194],
    '190 MB/s with 2 workers, 1.9 times as much as with one; more workers add nothing.',
  ],
  [
    [100, 200, 180, 150],
    '200 MB/s with 2 workers, 2.0 times as much as with one; with 4 it falls to 150 MB/s.',
  ],
  [[100, 200, 300], '300 MB/s with 3 workers, 3.0 times as much as with one; no more were tried.'],
  [[100, 104, 108], '108 MB/s with 3 workers, 1.1 times as much as with one; no more were tried.'],
  [[100, 102, 99], '100 MB/s with one worker; more workers add nothing.'],
  [[100, 80], '100 MB/s with one worker; with 2 it falls to 80.0 MB/s.'],
  [[100], '100 MB/s with one worker; no more were tried.'],
])('the answer to %j', (speeds, ending) => {
  expect(studyOf(speeds).answer).toBe(`On 2 logical cores, table-8 reaches ${ending}`);
});

test('of several kernels the fastest leads, and each is held against its own ideal', () => {
  const { answer, table } = studyOf([100, 150], { kernels: ['table-8', 'vperm-2'] });
  expect(answer).toMatch(/vperm-2 reaches 450 MB\/s .* 3\.0 times as fast as table-8\.$/);
  expect(table.rows.map((row) => row.slice(-2).join(' '))).toEqual(
    Array(2).fill(['1.00 100\u00a0%', '1.50 75\u00a0%']).flat(),
  );
});

test('with no kernel chosen, the library’s own runs up to the cores and past them', () => {
  const kernel = findKernel('led-64').id;
  expect(allCores.tasks({ ...SETTINGS, cipher: 'led-64', kernels: [] })).toMatchObject(
    [1, 2, 3, 4].map((workers) => ({ kernel, workers })),
  );
});

const oneThread = madeUpRun([libraryTask(findKernel('present-80', 'table-8'), {})]);

test('both forms of a result file keep the workers', () => {
  const { run } = studyOf([100, 200]);
  for (const text of [resultsAsCsv(run), JSON.stringify(resultsAsJson(run))])
    expect(readResults(text.replace('\ufeff', ''))).toEqual(run);
  const damaged = JSON.stringify(resultsAsJson(run)).replace('"workers":2', '"workers":0');
  expect(() => readResults(damaged)).toThrow('“workers” of reading 2');
});

test('a run without workers keeps its columns, its fields and its key', () => {
  expect(resultRows(studyOf([100]).run)[0]).toEqual([...resultRows(oneThread)[0], 'workers']);
  expect(JSON.stringify(resultsAsJson(oneThread))).not.toContain('workers');
  expect(runKey(oneThread.readings)).toBe(';library,present-80,table-8,1,2048,ecb,false,true,,');
});

test('a class compares like with like, and whole machines of any size', () => {
  const handIns = [
    { name: 'two', results: studyOf([100, 200, 190]).run },
    { name: 'four', results: studyOf([125, 250, 400, 500], { cores: 4 }).run },
    { name: 'thread', results: oneThread },
  ];
  for (const each of [handIns, runsIn('class.csv', toCsv(classRows(handIns)))]) {
    const shown = measurementsIn(each).map((measurement) => [
      measurement.split(':')[0],
      classReport(each, measurement).data[0].dots.map(
        ({ file, speed }) => `${file} ${Math.round(speed)}`,
      ),
    ]);
    expect(shown).toEqual([
      ['PRESENT-80, a worker on every core', ['two 200', 'four 500']],
      ['PRESENT-80, 1 worker', ['two 100', 'four 125']],
      ['PRESENT-80, 2 workers', ['two 200', 'four 250']],
      ['PRESENT-80, 3 workers', ['two 190', 'four 400']],
      ['PRESENT-80, 4 workers', ['four 500']],
      ['PRESENT-80', ['thread 31']],
    ]);
  }
});
