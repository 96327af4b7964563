import type { CipherNotes } from '../cipher-notes.ts';

export const notes: CipherNotes = {
  name: 'LED',
  kind: 'A small relative of AES, on a 4 × 4 grid of nibbles, with no key schedule at all.',
  order: [
    'The 16 hex digits of a block fill the grid from the top left, a row at a time. The key is laid out in the same way.',
    'LED-64 XORs in its whole key before the first round and after every fourth. LED-128 takes its first eight bytes and its last eight in turn, starting with the first.',
    'A nibble is an element of GF(16). To double it, shift left, and XOR `0x13` if it has overflowed.',
  ],
  traps: [
    'There are two LEDs. This is the revised one, which XORs the size of the key into the first column of its round constants. The earlier one has 0, 1, 2, 3 there, and gives other ciphertexts.',
    'AES fills its grid by columns; LED fills it by rows.',
    'In the designers’ examples for LED-128, the two halves of the key are equal. Code that uses the wrong half passes them.',
    'The last round keeps its MixColumnsSerial, unlike that of AES.',
    'Code that keeps the first nibble in the low end of an integer prints every result backwards.',
  ],
  definition:
    'Guo, Peyrin, Poschmann and Robshaw, “The LED Block Cipher”, CHES 2011, as revised in ePrint 2012/600',
};
