import type { CipherNotes } from '../cipher-notes.ts';

export const notes: CipherNotes = {
  name: 'TWINE',
  kind: 'Sixteen nibbles. In each round, every even one goes through an S-box and is XORed into its odd neighbour.',
  order: [
    'Nibbles are hex digits, counted from the left, in the block and in the key. Nibble 0 is the high half of the first byte.',
  ],
  traps: [
    'The specification’s shuffle says where each nibble goes. To encrypt with a shuffle instruction, give it the inverse table.',
    'The last round leaves out the shuffle.',
    'The designers’ keys run `00 11 22 …`, so they pass whichever half of a byte you take first.',
    'A round constant has six bits, and is split into three and three, not into nibbles.',
    'Decryption uses the same S-box as encryption, not its inverse.',
  ],
  definition:
    'Suzaki, Minematsu, Morioka and Kobayashi, “TWINE: A Lightweight Block Cipher for Multiple Platforms”, SAC 2012',
};
