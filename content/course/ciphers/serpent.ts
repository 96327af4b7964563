import type { CipherNotes } from '../cipher-notes.ts';

export const notes: CipherNotes = {
  name: 'Serpent',
  kind: 'Designed to be sliced: one block is four words, and each bit position is the lane of an S-box.',
  order: [
    'A block is four little-endian words of 32 bits: X0 is bytes 0 to 3, with byte 0 lowest. The key is cut up in the same way. This is the order of NESSIE, Nettle and Libgcrypt.',
    'X0 gives each S-box its lowest input bit, and X3 its highest.',
  ],
  traps: [
    'The designers’ submission prints keys and blocks in the opposite order. To use its examples, reverse all the bytes of the key, the plaintext and the ciphertext.',
    'A short key is padded with the byte `01` and then zeros, not with `80`.',
    'The last round has a further round key in place of the linear transformation.',
    'The linear transformation has two plain shifts among its rotations.',
    'The key schedule’s recurrence runs on words that have not been through the S-boxes. The round keys then take the S-boxes in the order 3, 2, 1, 0, 7, …',
  ],
  definition:
    'Anderson, Biham and Knudsen, “Serpent: A Proposal for the Advanced Encryption Standard”, 1998',
};
