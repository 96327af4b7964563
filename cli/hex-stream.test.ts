import { expect, test } from 'vitest';
import { splitBytes } from '../model/bytes.ts';
import { seededRandom } from '../model/random.ts';
import { bytesOfHex } from './hex-stream.ts';

const bytes = Buffer.from(seededRandom('hex').bytes(70_000));
const hex = bytes.toString('hex');
const pairs = hex.match(/../g)!;
const lines = hex.match(/.{1,61}/g)!;

async function parse(text: string | Buffer, size = 4099) {
  async function* pieces() {
    yield* splitBytes(Buffer.from(text), size);
  }
  const parts: Uint8Array[] = [];
  for await (const part of bytesOfHex({ name: 'in.hex', pieces: pieces() })) parts.push(part);
  return parts;
}

test.each(
  Object.entries({
    'one run of digits': hex,
    'lines of odd length': lines.join('\r\n'),
    'UTF-16': Buffer.from(`\ufeff${lines.join('\n')}`, 'utf16le'),
    colons: pairs.join(':'),
    escapes: pairs.map((pair) => `\\x${pair}`).join(''),
    'a C array on one line': `uint8_t data[] = {${pairs.map((pair) => `0x${pair}`).join(',')}};`,
    'comments that hold hex': lines
      .map((line) => `${line} /* dead\nbeef */ // face, /* 00\r`)
      .join(''),
  }),
)('reads %s in pieces', async (_, text) => {
  const parts = await parse(text);
  expect(parts.length).toBeGreaterThan(2);
  expect(Buffer.concat(parts).equals(bytes)).toBe(true);
});

test('a byte-order mark may arrive a byte at a time', async () => {
  expect(Buffer.concat(await parse(Buffer.from('\ufeff01 ab', 'utf16le'), 1)).toString('hex')).toBe(
    '01ab',
  );
});

test('a fault is placed, however late it comes', async () => {
  await expect(parse('00\n0g')).rejects.toThrow('in.hex: "g" (line 2, character 2)');
  const error = await parse(lines.with(1999, 'zz').join('\n')).catch((error) => error);
  const [, start, line] = /starts on line (\d+): "z" \(line (\d+),/.exec(error.message)!;
  expect(Number(start) + Number(line) - 1).toBe(2000);
  await expect(parse(`${hex}0`)).rejects.toThrow('odd number');
  await expect(parse(`/*${hex.repeat(9)}`, 1 << 18)).rejects.toThrow('longer than 1 MiB');
});
