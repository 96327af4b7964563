import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { parseNetlist } from './netlist.ts';
import { brokenClaim } from './verify.ts';

const script = fileURLToPath(new URL('find-circuit.ts', import.meta.url));
const run = (line) =>
  spawnSync(process.execPath, ['--import', 'tsx', script, ...line.split(' ')], {
    encoding: 'utf8',
  });

test.each([
  ['--free-nots inputs --order e4b238091a7f6c5d', { inputMask: 6, outputMask: undefined }],
  ['--free-nots outputs --inverse c56b90ad3ef84712', { inputMask: undefined, outputMask: 5 }],
  ['--matrix 3 7 f e', { matrix: [3n, 7n, 15n, 14n] }],
])('%s prints a true netlist', (line, claims) => {
  const netlist = parseNetlist(run(`--steps 2000 ${line}`).stdout);
  expect(netlist).toMatchObject(claims);
  expect(brokenClaim(netlist)).toBeUndefined();
});

test('a bad table ends with status 2 and the cause', () => {
  expect(run('--inverse 11111111')).toMatchObject({
    status: 2,
    stderr: 'error: --inverse needs an input that gives 0; the table has none\n',
  });
});
