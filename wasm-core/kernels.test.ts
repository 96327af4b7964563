import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { concatBytes, splitBytes } from '../model/bytes.ts';
import { parseHex, toHex } from '../model/hex.ts';
import { seededRandom } from '../model/random.ts';
import { vectorsOf } from '../tests/vectors/index.ts';
import { sharedEngine } from './engine.ts';
import { loadKernel } from './index.ts';
import { everyKernel } from './testing/every-kernel.ts';

/** The modes once more, from their definitions, over the reference kernel's single blocks. */
function byDefinition(reference, size, mode, key, iv, data) {
  const encrypt = (blocks) => reference.encrypt({ key, data: blocks });
  const xor = (a, b) => a.map((byte, i) => byte ^ b[i]);
  if (mode === 'ecb') return encrypt(data);
  if (mode === 'cbc') {
    let previous = iv;
    return concatBytes(
      splitBytes(data, size).map((block) => (previous = encrypt(xor(block, previous)))),
    );
  }
  const start = BigInt(`0x${toHex(iv)}`);
  const counters = splitBytes(data, size).map((_, i) =>
    BigInt.asUintN(8 * size, start + BigInt(i))
      .toString(16)
      .padStart(2 * size, '0'),
  );
  return xor(data, encrypt(Buffer.from(counters.join(''), 'hex')));
}

const hex = (bytes) => Buffer.from(bytes).toString('hex');

describe.each(everyKernel)('%s', (_, info, cipher) => {
  const { keyBytes, blockBytes: size } = cipher;
  const { lanes } = info;

  it('has the lanes that the catalogue gives it', async () => {
    const engine = await sharedEngine(cipher.family);
    expect(engine.core.lanes(engine.kernelAddress(info.id))).toBe(lanes);
  });

  it('gives the known answers, alone and side by side', async () => {
    const kernel = await loadKernel(cipher.id, info.id);
    const vectors = vectorsOf(cipher.id);
    for (const { key, plaintext, ciphertext } of vectors) {
      expect(toHex(kernel.encrypt({ key: parseHex(key), data: parseHex(plaintext) }))).toBe(
        ciphertext,
      );
      if (!info.decrypts) continue;
      expect(toHex(kernel.decrypt({ key: parseHex(key), data: parseHex(ciphertext) }))).toBe(
        plaintext,
      );
    }
    const column = (name) =>
      vectors
        .map((vector) => vector[name])
        .join('')
        .repeat(8);
    const request = { keys: parseHex(column('key')), data: parseHex(column('plaintext')) };
    expect(toHex(kernel.encryptMany(request))).toBe(column('ciphertext'));
  });

  it.each(['ecb', 'cbc', 'ctr'])(
    'agrees with the reference in %s, for any keys and lengths',
    async (mode) => {
      const kernel = await loadKernel(cipher.id, info.id);
      const reference = await loadKernel(cipher.id, 'reference');
      const around = (n) => [n - 1, n, n + 1];
      const shapes = [
        ...[0, ...around(lanes), 2 * lanes + 1, 8 * lanes + 3].map((blocks) => [1, blocks]),
        ...[...around(lanes), 300].map((messages) => [Math.max(messages, 1), 1]),
        [2, 8 * lanes],
        [3, 0],
      ];
      const shape = fc
        .integer({ min: 1, max: 300 })
        .chain((messages) => fc.tuple(fc.constant(messages), fc.nat(Math.ceil(300 / messages))));
      const property = fc.property(shape, fc.nat(), ([messages, blocks], seed) => {
        const random = seededRandom(seed);
        const length = blocks * size - (mode === 'ctr' && blocks > 0 ? random.below(size) : 0);
        const [keys, data] = [random.bytes(messages * keyBytes), random.bytes(messages * length)];
        const ivs = mode === 'ecb' ? undefined : random.bytes(messages * size);
        // Counters that are about to carry through any number of bytes, or to wrap.
        for (const iv of mode === 'ctr' ? splitBytes(ivs, size) : []) {
          iv.fill(0xff, random.below(2) * random.below(size));
          iv[size - 1] -= random.below(Math.min(blocks, 255) + 1);
        }
        const of = (bytes, m, each) => bytes?.subarray(m * each, (m + 1) * each);
        const expected = Array.from({ length: messages }, (_, m) =>
          hex(
            byDefinition(
              reference,
              size,
              mode,
              of(keys, m, keyBytes),
              of(ivs, m, size),
              of(data, m, length),
            ),
          ),
        ).join('');

        const before = [keys, data, ivs ?? []].map(hex);
        const result = kernel.encryptMany({ keys, data, mode, ivs });
        expect(hex(result)).toBe(expected);
        if (info.decrypts || mode === 'ctr') {
          expect(kernel.decryptMany({ keys, data: result, mode, ivs, out: result })).toBe(result);
          expect(hex(result)).toBe(hex(data));
        }
        expect([keys, data, ivs ?? []].map(hex)).toEqual(before);
      });
      const examples = shapes.map((example, seed) => [example, seed]);
      fc.assert(property, { seed: 2013, examples, numRuns: examples.length + 4 });
    },
  );
});
