/** A permutation in the benchmarks: no key and no mode, and its AEAD where a question needs them. */
import { expect, test } from 'vitest';
import { findAead } from '../../model/aeads.ts';
import { loadAead } from '../../wasm-core/index.ts';
import { classRows, runsIn } from './class-file.ts';
import { toCsv } from '../../model/csv.ts';
import { classReport, measurementsIn } from './class-results.ts';
import { degreesIn } from './readings.ts';
import { readResults, resultsAsCsv, resultsAsJson } from './results-file.ts';
import { runTasks } from './run-tasks.ts';
import { runSealedNetwork, sealedNetworkReport } from './sealed-network.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import { idealCycles, madeUpRun } from './testing/made-up-run.ts';
import { subjectOf } from './view-files.ts';
import { VIEW_IDS, VIEWS, type ViewId } from './views.ts';

const ascon = { ...DEFAULT_SETTINGS, cipher: 'ascon-p12' };
const scheme = findAead('ascon-aead128');

function studyOf(view: ViewId, changes: Partial<Settings> = {}, cycles = idealCycles) {
  const settings = { ...ascon, ...changes };
  const run = madeUpRun(VIEWS[view].tasks(settings), cycles);
  const [question, subject] = [VIEWS[view].question(settings), subjectOf(view, settings, run)];
  return { ...VIEWS[view].report(run, settings), run, question, subject };
}

const ANSWERED = VIEW_IDS.filter((view) => view !== 'model' && view !== 'cache');

test.each(ANSWERED)('%s has no key schedule and no mode, whatever mode a link keeps', (view) => {
  const { run, question, subject, answer, notes, table } = studyOf(view, { mode: 'ctr' });
  expect(JSON.stringify([question, subject, answer, notes, table])).not.toMatch(
    /key.schedule|ECB|CBC|CTR|[ed][ne]crypt/i,
  );
  expect(JSON.stringify(run.readings)).not.toMatch(/"keySchedule":true|-keys|ctr|cbc/);
});

test('the cost model says why it has no answer', () => {
  expect(() => studyOf('model')).toThrow('a key schedule and a mode, and Ascon-p12 has neither');
});

test('beside a block cipher in CTR, a permutation is left out and named', () => {
  for (const view of ['throughput', 'length'] as const) {
    const { run, notes } = studyOf(view, { kernels: ['word', 'gift-64:table-8'], mode: 'ctr' });
    expect(new Set(run.readings.map((each) => `${each.cipher} ${each.mode}`))).toEqual(
      new Set(['gift-64 ctr']),
    );
    expect(notes).toContain('Left out, with no key, and so no CTR: Ascon-p12 word.');
  }
});

test('throughput and summary put the AEAD beside the permutation', () => {
  const kernels = ['word', 'bitslice-128'];
  const { answer, table } = studyOf('throughput', { kernels, decrypt: true });
  expect(answer).toMatch(
    /; Ascon-AEAD128 opens one long message at 31\.3 MB\/s in word, and many short ones at 345 MB\/s in bitslice-128\.$/,
  );
  expect(table.rows.map(([label]) => label.replace(/\s/g, ' ')).slice(1, 5)).toEqual([
    ...['bitslice-128', 'word, opening 16 KiB', 'bitslice-128, opening 16 KiB'],
    'word, opening 1,000 × 16 bytes',
  ]);
  expect(studyOf('summary', { kernels }).answer).toContain(
    'sealing one long message takes 64.0 in word, and many short ones 5.79 in bitslice-128.',
  );
});

test.each([
  [50, /^Lanes pay: bitslice-128, .* opens 10\.0 million a second, 2\.0 times as many as word /],
  [101, /^Lanes buy nothing here: bitslice-128, .* 4\.95 million .* word, .* 5\.00 million\.$/],
  [400, /^Lanes do not pay here: word, .* 5\.00 million .* 4\.0 times as many as bitslice-128 /],
])('the cloud tells what lanes buy, at %i cycles a byte against 100', (inLanes, answer) => {
  // Sealing has no part in the answer.
  const cycles = ({ kernel, decrypt }) =>
    !decrypt ? 1 : ({ word: 100, 'word-tuned': 150, interleaved: 200 }[kernel] ?? inLanes);
  expect(studyOf('cloud', {}, cycles).answer).toMatch(answer);
});

test('the server refuses the damaged and the forged packet, and reads the rest', async () => {
  const network = await runSealedNetwork(scheme, 130);
  expect(network).toMatchObject({ lanes: 128, right: 128, refused: [32, 97] });
  // What the table shows is enough to open a packet again, on another kernel.
  const { open } = await loadAead(scheme.id, 'word');
  for (const { number, key, nonce, arrives, fate, sent, received } of network.shown) {
    const request = { key, nonce, associatedData: Uint8Array.of(0, 0, 0, number), data: arrives };
    if (fate === 'intact') expect([received, degreesIn(open(request))]).toEqual([sent, sent]);
    else expect(() => open(request)).toThrow('tag does not match');
  }
  const { answer, table } = sealedNetworkReport(network);
  expect(answer).toContain('It refused those of sensors 32 and 97, and 128 came back');
  expect(table.rows.filter((row) => row.includes('Refused')).map(([number]) => number)).toEqual([
    '32',
    '97',
  ]);
});

test('a run of sealed messages reads back, from either file and from a class’s', async () => {
  let time = 0;
  const clock = { now: () => (time += 32), pause: async () => {} };
  const tasks = VIEWS.cloud.tasks({ ...ascon, sensors: 128 });
  expect((await runTasks(tasks, { seconds: 1, clock })).readings).toMatchObject(tasks);

  const run = madeUpRun(tasks, ({ kernel }) => (kernel === 'word' ? 8 : 16));
  const files = [
    JSON.stringify(resultsAsJson(run)),
    resultsAsCsv(run).slice(1).replaceAll('\r', ''),
  ];
  expect(files.map(readResults)).toEqual([run, run]);
  const whole = toCsv(classRows(runsIn('a.json', files[0])))
    .slice(1)
    .replaceAll('\r', '');
  const handIns = runsIn('class.csv', whole);
  const [measurement] = measurementsIn(handIns);
  expect(measurement).toBe('Ascon-AEAD128: 128 keys × 4 bytes, opening, as a call');
  expect(classReport(handIns, measurement).answer).toBe('word wins in 1 of 1 run, at 250 MB/s.');
});
