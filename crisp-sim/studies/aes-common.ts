/** What AES in words and AES in slices share. */
import { splitBytes } from '../../model/bytes.ts';
import type { Value } from '../compiler/code.ts';
import type { Coder } from '../compiler/coder.ts';
import { librarySbox } from './library.ts';
import { exampleOf, type Example } from './study.ts';

const ROUNDS = 10;
export const SBOX = librarySbox('aes-sbox');
/** x^8 = x^4 + x^3 + x + 1. */
export const REDUCTION = 0x1b;

/** The example of FIPS 197. */
export function fipsExample(blocks: number): Example {
  return exampleOf(
    blocks,
    '000102030405060708090a0b0c0d0e0f',
    '00112233445566778899aabbccddeeff',
    '69c4e0d86a7b0430d8cdb78070b4c55a',
  );
}

/** Eleven, each laid out like a block. */
export function roundKeys(key: Uint8Array): Uint8Array[] {
  const bytes = [...key];
  for (let constant = 1; bytes.length < 16 * (ROUNDS + 1);) {
    let word = bytes.slice(-4);
    if (bytes.length % 16 === 0) {
      word = [1, 2, 3, 0].map((i) => SBOX.table[word[i]]);
      word[0] ^= constant;
      constant = ((constant << 1) & 0xff) ^ (constant & 0x80 ? REDUCTION : 0);
    }
    for (const byte of word) bytes.push(byte ^ bytes.at(-16)!);
  }
  return splitBytes(Uint8Array.from(bytes), 16);
}

export interface Layers {
  /** In the state, and in a round key. */
  words: number;
  subBytesAndShiftRows(c: Coder, state: Value[]): Value[];
  /** The key's word is asked for when it is needed, and joins MixColumns's own XORs. */
  mixColumnsAndAddKey(c: Coder, state: Value[], key: (word: number) => Value): Value[];
}

export function writeRounds(c: Coder, layers: Layers): void {
  const keyBytes = 4 * layers.words;
  const addKey = (state: Value[], round: number): Value[] =>
    state.map((word, i) => c.xor(word, c.load('keys', keyBytes * round + 4 * i)));
  const first = addKey(c.loadWords('state', layers.words), 0);
  let shifted: Value[] = [];
  c.loop([c.constant(0), ...first], ([previous, ...state], exitIfEqual) => {
    shifted = layers.subBytesAndShiftRows(c, state);
    const offset = c.by('addi', previous, keyBytes);
    exitIfEqual(offset, c.constant(keyBytes * ROUNDS));
    c.note('MixColumns and the round key');
    return [
      offset,
      ...layers.mixColumnsAndAddKey(c, shifted, (i) => c.load('keys', 4 * i, offset)),
    ];
  });
  c.note('the last round key');
  c.storeWords(addKey(shifted, ROUNDS), 'state');
}
