import { expect, test } from 'vitest';
import { ciphers } from '../../model/ciphers.ts';
import { parseHex, toHex } from '../../model/hex.ts';
import { loadKernel } from '../../wasm-core/index.ts';
import { cipherNotes } from './cipher-notes.ts';
import { workedExample } from './worked-example.ts';

test('every family of ciphers has a page', () => {
  expect(new Set(cipherNotes.keys())).toEqual(new Set(ciphers.map(({ family }) => family)));
});

test.each(ciphers)('the example of $id ends in what its fastest kernel gives', async ({ id }) => {
  const { key, block, rounds, ciphertext } = await workedExample(id);
  const kernel = await loadKernel(id);
  expect(toHex(kernel.encrypt({ key: parseHex(key), data: parseHex(block) }))).toBe(ciphertext);
  expect(rounds.at(-1).values.at(-1).hex).toBe(ciphertext);
});
