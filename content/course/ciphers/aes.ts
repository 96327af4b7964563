import type { CipherNotes } from '../cipher-notes.ts';

export const notes: CipherNotes = {
  name: 'AES',
  kind: 'A 4 × 4 grid of bytes, with an 8-bit S-box and a matrix that mixes each column.',
  order: [
    'The 16 bytes of a block fill the grid a column at a time: bytes 0 to 3 are the first column. Round keys are laid out in the same way.',
    'A byte is an element of GF(256). To double it, shift left, and XOR `0x11b` if it has overflowed.',
  ],
  traps: [
    'The last round leaves out MixColumns.',
    'Code that holds a column in a 32-bit word may have row 0 in the highest byte or the lowest. Tables made for one do not work in the other.',
    'Decryption by tables undoes MixColumns before it XORs the round key, so the inner round keys must go through the inverse MixColumns too.',
    'Libraries often pad, or chain blocks, unless told not to. To get one bare block from CBC, use an IV of zeros and keep the first 16 bytes.',
  ],
  definition: 'NIST, FIPS 197, “Advanced Encryption Standard”',
};
