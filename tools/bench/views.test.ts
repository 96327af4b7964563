import { createCipheriv } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { ciphers, findCipher } from '../../model/ciphers.ts';
import { seededRandom } from '../../model/random.ts';
import { figure, signedPercent } from './figures.ts';
import { peers } from './peers.ts';
import { runTasks } from './run-tasks.ts';
import { runNetwork } from './sensor-network.ts';
import { checkSettings, DEFAULT_SETTINGS, type Settings } from './settings.ts';
import { mapReport, pointReport, pointTasks } from './studies/winner-map.ts';
import { idealCycles, madeUpRun } from './testing/made-up-run.ts';
import { VIEW_IDS, VIEWS, type ViewId } from './views.ts';

const THREE = ['table-8', 'bitslice-16', 'bitslice-128'];

function reportOf<Id extends ViewId>(
  id: Id,
  changes: Partial<Settings> = {},
  cycles = idealCycles,
) {
  const settings = { ...DEFAULT_SETTINGS, ...changes };
  const run = madeUpRun(VIEWS[id].tasks(settings), cycles);
  return VIEWS[id].report(run, settings) as ReturnType<(typeof VIEWS)[Id]['report']>;
}

describe.each(ciphers)('$name', ({ id: cipher, blockBytes, keyBytes }) => {
  const views = VIEW_IDS.filter((id) => id !== 'model' || keyBytes > 0);
  test.each(views)('has a whole report in the view %s', (id) => {
    if (id === 'cache' && blockBytes !== 8) {
      expect(() => reportOf(id, { cipher })).toThrow('64-bit blocks');
      return;
    }
    for (const decrypt of [false, true]) {
      const { answer, notes, table } = reportOf(id, { cipher, decrypt });
      expect(JSON.stringify([answer, notes, table])).not.toMatch(/NaN|undefined|Infinity|∞|null/);
      expect(table.rows.length).toBeGreaterThan(0);
    }
  });
});

test.each(ciphers.filter(({ keyBytes }) => keyBytes > 0))(
  'every reading in $name reaches the server as it was sent',
  async ({ id: cipher }) => {
    const { right, shown } = await runNetwork({ cipher, sensors: 130 });
    expect(right).toBe(130);
    expect(shown.map(({ number }) => number)).toEqual([0, 43, 86, 129]);
    for (const { sent, received } of shown) expect(received).toBe(sent);
  },
);

describe('answers follow the figures', () => {
  test('throughput', () => {
    expect(reportOf('throughput', { kernels: THREE }).answer).toBe(
      'bitslice-128, at 354 MB/s or 5.66 cycles per byte: 11 times as fast as table-8.',
    );
    const reversed = (task) => 1000 / idealCycles(task);
    expect(reportOf('throughput', { kernels: THREE }, reversed).answer).toMatch(
      /^table-8, .* 4\.0 times as fast as the next, bitslice-16\.$/,
    );
  });

  test('kernels of several ciphers are named with their cipher', () => {
    const { data } = reportOf('throughput', { kernels: ['table-8', 'present-128:table-8'] });
    expect(data.map(({ label }) => label)).toEqual(['PRESENT-80 table-8', 'PRESENT-128 table-8']);
  });

  test('a kernel that only encrypts is left out of decryption, but not of CTR', () => {
    const led = { cipher: 'led-64', kernels: ['supersbox', 'table-8'], decrypt: true };
    expect(reportOf('throughput', led).data).toHaveLength(1);
    expect(reportOf('throughput', { ...led, mode: 'ctr' }).data).toHaveLength(2);
    expect(() => reportOf('latency', { ...led, kernels: ['supersbox'] })).toThrow('decrypts');
  });

  test('AES stands beside its peers, and the one that wins is said to', () => {
    expect(reportOf('throughput', { cipher: 'aes-128' }).answer).toContain(
      'WebCrypto wins, at 5.7 times this library’s speed, and this library is 18 times as fast as @noble/ciphers',
    );
  });

  test('each key size is matched with the peers that have it', () => {
    const kernels = ['aes-192:bitslice-8', 'aes-256:bitslice-8'];
    const { answer, data } = reportOf('throughput', { kernels });
    expect(data.slice(2).map(({ label }) => label)).toEqual([
      'AES-192 this library, CTR',
      'AES-192 @noble/ciphers, CTR',
      'AES-256 this library, CTR',
      'AES-256 WebCrypto, CTR',
      'AES-256 @noble/ciphers, CTR',
    ]);
    expect(answer).toContain(
      'for AES-192 in CTR, this library is 18 times as fast as @noble/ciphers; for AES-256 in CTR, WebCrypto wins',
    );
    expect(reportOf('throughput', { cipher: 'aes-192' }).notes.join()).not.toContain('WebCrypto');
  });

  test('latency, length and phases', () => {
    expect(reportOf('latency', { kernels: THREE }).answer).toBe(
      'table-8, in 256 ns; bitslice-128 works all its 128 lanes for it, and takes 11 times as long.',
    );
    expect(reportOf('length', { kernels: THREE }).answer).toBe(
      'table-8 wins on one block, bitslicing from 8 blocks, and bitslice-128 from 64 blocks on.',
    );
    expect(reportOf('phases', { kernels: THREE }).answer).toMatch(
      /rounds take 53\s%.* key schedule 33\s%; .* of bitslice-16 is 50\s%, and the paper’s 55\s%/,
    );
  });

  test('the use cases, with the paper and against it', () => {
    expect(reportOf('cases', { kernels: THREE }).answer).toBe(
      'Bitslicing wins cases 2, 4, 5 and 6, just as the paper found.',
    );
    const slowTable = (task) => idealCycles(task) * (task.kernel === 'table-8' ? 100 : 1);
    expect(reportOf('cases', { kernels: THREE }, slowTable).answer).toContain(
      'the paper has another winner in cases 1 and 3',
    );
  });

  test('bitslicing is not said to win where it has no rival', () => {
    const alone = { kernels: ['bitslice-128'] };
    expect(reportOf('cases', alone).answer).toMatch(/^Only bitsliced .* to 1,086 in case 1\.$/);
    expect(reportOf('length', alone).answer).toBe(
      'bitslice-128 comes within twice its cost in bulk from 128 blocks on.',
    );
  });

  test('the cost model is exact on a machine that keeps to it, and says so if not', () => {
    expect(reportOf('model').notes[1]).toMatch(/ (\d+) of the model’s \1 figures are within/);
    const slowCbc = (task) => idealCycles(task) * (task.mode === 'cbc' ? 2 : 1);
    expect(reportOf('model', {}, slowCbc).notes[1]).toMatch(/the furthest is −50\s%/);
  });

  test('the map from published parameters needs no run, and agrees with Table 1', () => {
    const settings = { ...DEFAULT_SETTINGS, parameters: 'i3-2367m', serial: true };
    expect(VIEWS.model.tasks(settings)).toEqual([]);
    const { cells } = mapReport(undefined, settings).data;
    const at = (devices: number, blocks: number) =>
      cells.find((cell) => cell.devices === devices && cell.blocks === blocks)!;
    expect(at(1, 1000).winner.label).toBe('vperm-2');
    expect(at(1000, 1000).winner.label).toBe('bitslice-16');
    expect(at(1000, 1).cycles).toBeCloseTo(27.0, 1);
    expect(() => VIEWS.model.tasks({ ...settings, cipher: 'des' })).toThrow(
      'no parameters for DES',
    );
  });

  test('a measured point shows the model’s error', () => {
    const point = { devices: 1, blocks: 1, serial: false };
    const run = madeUpRun(pointTasks(DEFAULT_SETTINGS, point), (task) => 1.25 * idealCycles(task));
    const { answer } = pointReport(reportOf('model').data.kernels, run, DEFAULT_SETTINGS, point);
    expect(answer).toMatch(/at 96\.0 cycles per byte; measured, it takes 120, .* −20\s%/);
  });

  test('the cache model takes its caches from the curve, the paper or the reader', () => {
    const table8 = (changes: Partial<Settings>) => reportOf('cache', changes).data[1].modelled;
    expect(table8({})).toBe(11 + 8 * 4);
    expect(table8({ caches: 'p6' })).toBe(59);
    expect(table8({ levels: [8, 2, 8, 10, 0, 1, 1] })).toBe(11 + 8 * 6);
    expect(reportOf('cache', { cipher: 'led-64' }).data.at(-1)!.label).toBe('supersbox');
  });

  test('the cloud saves the phases that are left out', () => {
    const [, lanes, ...kept] = reportOf('cloud').data.map(({ cycles }) => cycles);
    expect(kept.map((cycles) => figure((1.5 * cycles) / lanes))).toEqual(['1.30', '1.20', '0.80']);
  });

  test('published figures name their paper and processor', () => {
    const { rows } = reportOf('published').table;
    expect(rows).toContainEqual([
      'bitslice-32',
      '4.73',
      'published by Matsuda and Moriai, 2012',
      'Xeon E3-1280 (Sandy Bridge)',
    ]);
    expect(rows).toContainEqual([
      'bitslice-16',
      '17.5',
      'published by Benadjila et al., 2013',
      'Core i3-2367M (Sandy Bridge)',
    ]);
  });
});

test('every kind of task runs, and a long message gets its operations', async () => {
  let time = 0;
  const clock = { now: () => (time += 32), pause: async () => {} };
  const aes = { ...DEFAULT_SETTINGS, cipher: 'aes-128', kernels: ['bitslice-8'] };
  const tasks = [...VIEWS.throughput.tasks(aes), ...VIEWS.memory.tasks(aes).slice(0, 2)];
  const { readings, build } = await runTasks(tasks, { seconds: 1, clock });
  expect(readings.map(({ kind }) => kind).join()).toBe('kernel,library,peer,peer,phase,memory');
  expect(readings.map((each) => each.operationsPerByte !== undefined).lastIndexOf(true)).toBe(0);
  expect(build).toMatch(/^\d+\.\d+\.\d+\+[0-9a-f]{8}$/);
});

const peerCases = peers.flatMap((peer) => peer.ciphers.map((cipher) => ({ ...peer, cipher })));

test.each(peerCases)('$name is called as $cipher in CTR', async (peer) => {
  const random = seededRandom(1);
  const [key, iv, data] = [findCipher(peer.cipher).keyBytes, 16, 100].map((length) =>
    random.bytes(length).slice(),
  );
  const output = await (await peer.load(key, iv, data))();
  expect([...output]).toEqual([...createCipheriv(`${peer.cipher}-ctr`, key, iv).update(data)]);
});

test('the ATtiny85 encrypts the readings that are shown', async () => {
  const { build, shown } = await runNetwork({ cipher: 'present-80', sensors: 128 });
  expect(build).toBeDefined();
  expect(shown).not.toEqual([]);
  for (const { cycles } of shown) expect(cycles).toBeGreaterThan(1000);
});

test.each([
  [{ kernels: ['bitslice-7'] }, 'unknown-kernel'],
  [{ kernels: ['rot-13:table'] }, 'unknown-cipher'],
  [{ parameters: 'z80' }, 'unknown-processor'],
  [{ levels: [32, 4] }, 'out-of-range'],
  [{ levels: [32, 0, 1, 1, 1, 1, 1] }, 'out-of-range'],
  [{ sensors: 1e6 }, 'out-of-range'],
])('settings with %j are refused', (changes, code) => {
  const check = () => checkSettings({ ...DEFAULT_SETTINGS, ...changes });
  expect(check).toThrow(expect.objectContaining({ code }));
});

test('figures keep three digits', () => {
  expect([3.456, 9.996, 58.14, 99.96, 1234.5].map(figure).join(' ')).toBe(
    '3.46 10.0 58.1 100 1,235',
  );
  expect([0.07, -0.003, -0.2].map(signedPercent).join().replace(/\s/g, '')).toBe('+7%,0%,−20%');
});
