import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../model/random.ts';
import { parseIntelHex, toIntelHex } from './intel-hex.ts';

const END = ':00000001FF';
const image = seededRandom('hex').bytes(1001);

test('writes what avr-objcopy writes', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'bitslice-hex-'));
  try {
    writeFileSync(join(cwd, 'in.bin'), image);
    execFileSync('avr-objcopy', ['-I', 'binary', '-O', 'ihex', 'in.bin', 'out.hex'], { cwd });
    expect(toIntelHex(image)).toBe(readFileSync(join(cwd, 'out.hex'), 'utf8').replaceAll('\r', ''));
  } finally {
    rmSync(cwd, { recursive: true });
  }
});

test.each([0, 1, 16, 17, 8192])('reads back %i bytes', (length) => {
  const flash = seededRandom(length).bytes(length);
  expect(parseIntelHex(toIntelHex(flash))).toEqual(flash);
});

test.each([
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['lower case', (text) => text.toLowerCase()],
  ['blank lines and spaces', (text) => text.replaceAll('\n', ' \n\n\t')],
  ['Ctrl-Z', (text) => `${text}\x1a`],
  ['address records', (text) => `:020000040000FA\n:020000020000FC\n:0400000500000000F7\n${text}`],
])('takes %s', (_, change) => {
  expect(parseIntelHex(change(toIntelHex(image)))).toEqual(image);
});

test('a segment moves the data, and gaps are erased flash', () => {
  const flash = parseIntelHex(`:020000020001FB\n:0100010042BC\n${END}`);
  expect([...flash]).toEqual([...Array(17).fill(0xff), 0x42]);
});

test.each([
  [`\n:0100000042BC\n${END}`, 'line 2: the checksum is bc, but the record gives bd'],
  [`:01200000429D\n${END}`, 'line 1: the image is too large: it has address 0x2000'],
  [`:02000004008179\n:0100000042BD\n${END}`, 'line 2: the image is too large'],
  [`:0100000042BD\n:0100000043BC\n${END}`, 'line 2: address 0x0 was given another value'],
  [':0100000042BD', 'cut short'],
  [' \n', 'empty'],
  [`${END}\n${END}`, 'line 2: there is more after'],
  ['ldi r16, 1', 'line 1: an Intel HEX record starts with a colon'],
  [':01000000G2BD', '"G" is not a hex digit'],
  [':0200000042BD', 'should have 14 hex digits, and has 12'],
  [':00000006FA', 'record types are 0 to 5'],
  [':0100000400FB', 'type 4 holds 2 bytes'],
  [':\x000\x000', 'not plain text'],
])('refuses %j', (text, message) => {
  expect(() => parseIntelHex(text)).toThrow(message);
});

test('refuses what is too large', () => {
  expect(() => parseIntelHex('\n'.repeat(2 ** 20 + 1))).toThrow('at most 1 MiB');
  expect(() => toIntelHex(new Uint8Array(8193))).toThrow('8,193 bytes');
});
