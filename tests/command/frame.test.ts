import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { useLab } from './lab.ts';

const { lab } = useLab();

test('--version is that of the package', async () => {
  expect(await lab('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('every command that --help lists has help of its own', async () => {
  const { status, stdout } = await lab('--help');
  const names = [...stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(([, name]) => name);
  expect(status).toBe(0);
  expect(names).toEqual(expect.arrayContaining(['serve', 'export', 'encrypt', 'decrypt', 'check']));
  for (const name of names) {
    const usage = expect.stringContaining(`Usage: bitslice-lab ${name}`);
    expect(await lab(`${name} --help`)).toMatchObject({ status: 0, stdout: usage });
  }
});

test.each([
  ['encrpyt', 'Did you mean encrypt?'],
  ['--port 99999', 'a whole number from 0 to 65535'],
  ['check', "missing required argument 'file'"],
  ['check nowhere.csv', 'cannot read nowhere.csv: no such file or directory'],
  ['check .', 'cannot read .: it is a folder'],
])('"%s" is bad input, told without a stack trace', async (line, message) => {
  const { status, stdout, stderr } = await lab(line);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('under --json a refusal is JSON too', async () => {
  const { status, stdout } = await lab('check - --json');
  expect([status, JSON.parse(stdout).error.code]).toEqual([2, 'no-vectors']);
});
