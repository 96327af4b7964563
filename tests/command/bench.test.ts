import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { expect, test } from 'vitest';
import { useLab } from './lab.ts';

const { lab, path } = useLab();

test('what --json and --csv print are result files, which the command compares', async () => {
  const line = 'bench --cipher led-64 --kernel table-8,present-80:bitslice-8 --seconds 1';
  const [json, csv] = [await lab(`${line} --json`), await lab(`${line} --csv`)];
  expect(JSON.parse(json.stdout)).toMatchObject({
    version: 1,
    browser: `Node ${process.versions.node}`,
    readings: [
      { cipher: 'led-64', kernel: 'table-8', bestNs: expect.any(Number) },
      { cipher: 'present-80', kernel: 'bitslice-8', operationsPerByte: expect.any(Number) },
    ],
  });
  writeFileSync(path('a.json'), json.bytes);
  writeFileSync(path('b.csv'), csv.bytes);
  const { status, stdout } = await lab('bench a.json b.csv');
  expect(stdout).toMatch(/table-8 wins in 2 of 2 runs.* But no other kernel was timed./);
  expect(status).toBe(0);
});

test('a damaged file is named, and the rest load', async () => {
  copyFileSync(new URL('../fixtures/results-v1.csv', import.meta.url), path('good.csv'));
  writeFileSync(path('bad.json'), '{"format": \x1b[31m');
  const { status, stdout, stderr } = await lab('bench bad.json good.csv gone.json');
  expect(stdout).toContain('bitslice-128 wins in 1 of 1 run, at 728 MB/s');
  expect(stderr).toMatch(/bad\.json: line 1: this is not valid JSON.*\n.*gone\.json/);
  expect(stderr).not.toContain('\x1b');
  expect(status).toBe(2);
});

test('a run past the limit fails the command, and one that is handed in twice does not', async () => {
  const saved = JSON.parse(readFileSync('tests/fixtures/results-v1.json', 'utf8'));
  mkdirSync(path('class'));
  for (let i = 100; i <= 600; i++) {
    writeFileSync(path(`class/${i}.json`), JSON.stringify({ ...saved, date: `day ${i}` }));
  }
  const { status, stdout, stderr } = await lab('bench class/*.json');
  expect(stdout).toContain('wins in 500 of 500 runs');
  expect(stderr).toMatch(/^.*left out class\/600\.json: at most 500 files.*\n$/);
  expect(status).toBe(2);
  expect(await lab('bench class/10?.json class/100.json')).toMatchObject({ status: 0 });
});

test('JSON that is nested too deep is bad input', async () => {
  const deep = `${'['.repeat(5000)}${']'.repeat(5000)}`;
  writeFileSync(path('deep.json'), `{"format": ${deep}, "version": ${deep}, "key": ${deep}}`);
  for (const command of ['bench', 'check']) {
    const stderr = expect.stringContaining('nested');
    expect(await lab(`${command} deep.json`)).toMatchObject({ status: 2, stderr });
  }
});

test('the CSV of a view has its published figures, and is a result file', async () => {
  const { bytes, stdout } = await lab(
    'bench --view published --cipher piccolo-80 --seconds 1 --csv',
  );
  expect(stdout).toMatch(/^,bitslice-16[\w-]*,4\.57,"published by Matsuda/m);
  writeFileSync(path('published.csv'), bytes);
  expect(await lab('bench published.csv')).toMatchObject({ status: 0, stderr: '' });
});

test('the cost model works from published parameters, and measures a point', async () => {
  const line = 'bench --view model --parameters i3-2367m --devices 1000 --seconds 1';
  const { status, stdout } = await lab(line);
  expect(stdout).toMatch(/bitslice-16 +16 +2,038 +1,100/);
  expect(stdout).toContain('The model picks bitslice-16 at 27.0 cycles per byte; measured');
  expect(status).toBe(0);
});

test('the cloud opens sealed packets and refuses two, and its result is compared', async () => {
  const { bytes, stdout } = await lab(
    'bench --view cloud --cipher ascon-aead128 --sensors 200 --seconds 1 --json',
  );
  const { readings, reports } = JSON.parse(stdout);
  expect(readings[0]).toMatchObject({ kind: 'aead', cipher: 'ascon-aead128', devices: 200 });
  expect(reports[1].answer).toContain('refused those of sensors 50 and 149, and 198 came back');
  writeFileSync(path('cloud.json'), bytes);
  expect((await lab('bench cloud.json')).stdout).toContain(
    'Ascon-AEAD128: 200 keys × 4 bytes, opening',
  );
});

test('all cores are timed in threads, which end, and a class keeps them apart', async () => {
  const line = 'bench --view cores --kernel table-8 --decrypt --seconds 1';
  const [json, csv] = [await lab(`${line} --json`), await lab(`${line} --workers 3,12 --csv`)];
  expect([json, csv]).toMatchObject(Array(2).fill({ status: 0, stderr: '' }));
  const { version, cores, readings, reports } = JSON.parse(json.stdout);
  expect([version, cores]).toEqual([1, availableParallelism()]);
  expect(readings[0]).toMatchObject({ kind: 'workers', workers: 1, decrypt: true });
  expect(readings.at(-1).workers).toBeGreaterThan(cores);
  expect(reports[0].answer).toMatch(/^On \d+ logical cores?, table-8 reaches [\d,.]+ MB\/s/);
  expect(csv.stdout.match(/\w+(?=\r?\n)/g)).toEqual(['workers', '1', '3', '12']);

  writeFileSync(path('cores.json'), json.bytes);
  copyFileSync('tests/fixtures/results-v1.json', path('one-core.json'));
  const { status, stdout } = await lab('bench cores.json one-core.json');
  expect(stdout).toMatch(/a worker on every core[^]*timed something else: one-core\.json/);
  expect(status).toBe(0);
});

test.each([
  ['--view speed', 'unknown view "speed"; expected one of throughput'],
  ['--kernel bitslice-7', 'unknown kernel "bitslice-7" for present-80'],
  ['--view cases --decrypt', '--decrypt does not apply to the view cases'],
  ['--view cloud --sensors 5', 'must be from 128 to 50000'],
  ['--cipher ascon-p12 --mode ctr', '--mode ctr does not apply to a permutation'],
  ['--view cores --workers 0', 'from 1 to 256, or a list such as 1,2,4,8, not "0"'],
  ['--view cores --workers 2,many', 'not "many"'],
  ['--view cores --workers ,', 'Expected a number of workers'],
  ['--workers 2', '--workers does not apply to the view throughput'],
  ['--seconds 0', 'from 1 to 600'],
  ['--cipher des a.json', '--cipher does not apply to result files'],
])('bench %s is refused', async (options, message) => {
  const { status, stderr } = await lab(`bench ${options}`);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});
