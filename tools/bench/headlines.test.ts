/** Any choice of kernels, on a machine of any speeds: a headline speaks only of what ran. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ciphers } from '../../model/ciphers.ts';
import { LabError } from '../../model/errors.ts';
import { cheapest } from '../../model/lists.ts';
import { MODES } from '../../model/modes.ts';
import { seededRandom } from '../../model/random.ts';
import { findKernel, kernels, kernelsOf } from '../../wasm-core/catalogue.ts';
import { headlineOf } from './headline.ts';
import { CACHE_SOURCES, DEFAULT_SETTINGS, type Settings } from './settings.ts';
import type { Way } from './studies/cloud-ways.ts';
import { pointReport, pointTasks } from './studies/winner-map.ts';
import { primitiveOf } from './task.ts';
import { idealCycles, madeUpRun } from './testing/made-up-run.ts';
import { VIEW_IDS, VIEWS, type ViewId } from './views.ts';

const namesOf = (some: typeof kernels) => some.map(({ cipher, id }) => `${cipher}:${id}`);
const IDS = new Set(kernels.map(({ id }) => id));

const anySettings = fc.constantFrom(...ciphers).chain(({ id }) =>
  fc.record({
    cipher: fc.constant(id),
    kernels: fc.oneof(
      { weight: 3, arbitrary: fc.subarray(namesOf(kernelsOf(id)), { maxLength: 2 }) },
      fc.subarray(namesOf(kernelsOf(id))),
      fc.subarray(namesOf(kernels), { maxLength: 3 }),
    ),
    decrypt: fc.boolean(),
    serial: fc.boolean(),
    mode: fc.constantFrom(...MODES),
    caches: fc.constantFrom(...CACHE_SOURCES),
  }),
);

function outcomeOf(view: ViewId, chosen: Partial<Settings>, seed: number) {
  const settings = { ...DEFAULT_SETTINGS, ...chosen };
  let tasks;
  try {
    tasks = VIEWS[view].tasks(settings);
  } catch (error) {
    fc.pre(!(error instanceof LabError));
    throw error;
  }
  const random = seededRandom(seed);
  const run = madeUpRun(tasks, () => 2 ** (random.below(1e6) / 1e5));
  const timed = run.readings.filter(({ kind }) =>
    ['kernel', 'workers', 'phase', 'aead'].includes(kind),
  );
  const ran = [...new Set(timed.map((each) => findKernel(primitiveOf(each), each.kernel)))];
  return { report: VIEWS[view].report(run, settings), timed, ran };
}

const forAnyRun = (view: ViewId, check: (outcome: ReturnType<typeof outcomeOf>) => void) =>
  fc.assert(
    fc.property(anySettings, fc.nat(), (chosen, seed) => check(outcomeOf(view, chosen, seed))),
    { numRuns: 80 },
  );

/** "table" and "word" are also plain words. */
const kernelsIn = (text: string) =>
  (text.match(/(?<!within a )\b\w+(-\w+)*(?![\w-]| kernel| or vperm)/g) ?? []).filter((word) =>
    IDS.has(word),
  );

test.each(VIEW_IDS)('the view %s', (view) => {
  forAnyRun(view, ({ report, ran }) => {
    const { answer } = report;
    const sliced = ran.filter(({ technique }) => technique === 'bitslice' || technique === 'word');
    expect(JSON.stringify([answer, report.notes, report.table])).not.toMatch(
      /NaN|undefined|Infinity|∞|null/,
    );
    expect(ran.map(({ id }) => id)).toEqual(expect.arrayContaining(kernelsIn(answer)));
    expect(answer).not.toContain(' 1.0 times');
    if (sliced.length === 0 || sliced.length === ran.length) {
      expect(answer).not.toMatch(/bitslicing/i);
    }
    if (ran.length < 2) expect(answer.split(' in CTR')[0]).not.toMatch(/\bwin|picks|as fast/);
    if (!ran.some(({ technique }) => technique === 'table' || technique === 'vperm')) {
      expect(answer).not.toMatch(/as the paper found|another winner in cases? [^;,]*\b[13]\b/);
    }
    for (const stage of ['running', 'cancelled'] as const) {
      expect(headlineOf(stage, report)).toMatch(/figures so far/);
      expect(kernelsIn(headlineOf(stage, report))).toEqual([]);
    }
    expect(headlineOf('done', report)).toBe(answer);
  });
});

test.each(['throughput', 'latency'] as const)('%s names the fastest first', (view) => {
  forAnyRun(view, ({ report, timed, ran }) => {
    const bytes = ({ cipher }) =>
      view === 'latency' ? ciphers.find(({ id }) => id === cipher)!.blockBytes : 1;
    const race = timed.filter((each) => each.kind === 'kernel' && !each.keySchedule);
    expect(kernelsIn(report.answer)[0]).toBe(
      cheapest(race, (each) => each.best * bytes(each)).kernel,
    );
    expect(report.answer.startsWith('Only ')).toBe(ran.length === 1);
  });
});

test('leaving out a phase never makes the cloud slower', () => {
  forAnyRun('cloud', ({ report, timed }) => {
    fc.pre(timed.some(({ kind }) => kind === 'phase'));
    const [, ...inLanes] = (report.data as Way[]).map(({ cycles }) => cycles);
    expect([...inLanes, 0]).toEqual([...new Set([...inLanes, 0])].sort((a, b) => b - a));
  });
});

function reportOf(view: ViewId, changes: Partial<Settings>, cycles?) {
  const settings = { ...DEFAULT_SETTINGS, ...changes };
  return VIEWS[view].report(madeUpRun(VIEWS[view].tasks(settings), cycles), settings);
}

test.each([
  ['cases', { kernels: ['table-8', 'vperm-2'] }, /^No bitsliced kernel is in the race/],
  [
    'cases',
    { cipher: 'serpent-128' },
    /^Every kernel .* is sliced: slicing within a word wins cases 1 and 3, and across .* 2, 4, 5 and 6\.$/,
  ],
  [
    'cases',
    { cipher: 'ascon-p12' },
    /within a word wins cases 1, 2 and 3, and across .* 4, 5 and 6\.$/,
  ],
  [
    'cases',
    { kernels: ['reference', 'bitslice-8'] },
    /no table or vperm kernel ran, .* cases 1 and 3\.$/,
  ],
  [
    'model',
    { cipher: 'serpent-128' },
    /^This cipher has only bitsliced kernels\. The model has word at /,
  ],
  ['cases', { cipher: 'des' }, /as the paper found for other ciphers\.$/],
  ['cases', { kernels: ['table-8', 'led-64:bitslice-16'] }, /of different ciphers/],
  ['cache', { cipher: 'des' }, /^The model covers no kernel of DES, whose table takes 25\.6 /],
  [
    'cache',
    { cipher: 'piccolo-80' },
    /^The one table kernel of Piccolo-80 is table-8, modelled at 43\.0 /,
  ],
  ['cache', { cipher: 'twine-80' }, /^TWINE-80 has no table kernel/],
  ['length', { kernels: ['table-4', 'table-8'] }, /^No kernel with several lanes ran/],
  ['throughput', { kernels: ['table-4', 'table-8'] }, /: about as fast as table-8\.$/],
  ['cloud', { cipher: 'twine-80' }, /one at a time in the untuned reference/],
  ['phases', { kernels: ['bitslice-16'], decrypt: true }, /the key schedule 33\s%\.$/],
] as const)('%s with %j', (view, changes, answer) => {
  expect(reportOf(view, changes).answer).toMatch(answer);
});

test('a win of fixslicing is one of slicing', () => {
  const slowTable = (task) => idealCycles(task) * (task.kernel === 'table-8' ? 2 : 1);
  const answer = (view: ViewId) => reportOf(view, { cipher: 'gift-64' }, slowTable).answer;
  expect(answer('cases')).toBe(
    'Bitslicing wins cases 1, 2, 3, 4, 5 and 6 (within a word in cases 1 and 3); the paper has another winner in cases 1 and 3.',
  );
  expect(answer('model')).toBe('By the model, bitslicing wins everywhere, even on a single block.');
  expect(answer('length')).toMatch(/^fixslice-word wins on one block, and bitslice-128 from/);
  expect(reportOf('length', { cipher: 'gift-64' }).answer).toMatch(
    /^table-8 wins on one block, bitslicing from 2 blocks,/,
  );
});

test('a kernel that wins at both ends is not said to win between', () => {
  const cycles = ({ kernel, blocks }) => (kernel === 'vperm-2' ? 10 : blocks === 8 ? 20 : 5);
  expect(reportOf('length', { kernels: ['vperm-2', 'bitslice-8'] }, cycles).answer).toBe(
    'bitslice-8 wins on one block and from 16 blocks on, but not between, against vperm-2.',
  );
});

test('a chosen kernel that could not run is named', () => {
  const led = { cipher: 'led-64', kernels: ['supersbox', 'table-8'], decrypt: true };
  for (const view of ['throughput', 'latency', 'length', 'phases'] as const) {
    expect(reportOf(view, led).notes).toContain('Left out, with no way to decrypt: supersbox.');
  }
});

test('a point of the map names the kernel that won there, whichever the model picks', () => {
  const settings = { ...DEFAULT_SETTINGS, cipher: 'katan32' };
  const point = { devices: 5, blocks: 5, serial: false };
  const { data } = VIEWS.model.report(madeUpRun(VIEWS.model.tasks(settings)), settings);
  const answerWith = (tuned) => {
    const cycles = ({ kernel }) => (kernel === 'bitslice-128-tuned' ? tuned : 40);
    const run = madeUpRun(pointTasks(settings, point), cycles);
    return pointReport(data.kernels, run, settings, point).answer;
  };
  expect(answerWith(50)).toMatch(/^The model picks bitslice-128 at .* It does win\.$/);
  expect(answerWith(30)).toMatch(/The winner here is bitslice-128-tuned, at 30\.0\.$/);
});

test.each(['throughput', 'summary'] as const)('%s shows no floor that a kernel beats', (view) => {
  const settings = { ...DEFAULT_SETTINGS, kernels: ['bitslice-16', 'bitslice-128'] };
  // Both take 4 cycles a byte, and the probe did 4 operations a cycle.
  const withOperations = (most: number) => {
    const run = madeUpRun(VIEWS[view].tasks(settings), () => 4);
    const readings = run.readings.map((each, i) => ({ ...each, operationsPerByte: i ? 8 : most }));
    const { table, notes } = VIEWS[view].report({ ...run, readings }, settings);
    const column = table.headers.findIndex((header) => header.startsWith('Floor'));
    return { floors: table.rows.map((row) => row[column]), note: notes[1] };
  };
  expect(withOperations(15)).toMatchObject({ floors: ['3.75', '2.00'] });
  expect(withOperations(17)).toEqual({
    floors: [undefined, undefined],
    note: expect.stringMatching(/^No floors are shown/),
  });
});
