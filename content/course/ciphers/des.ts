import type { CipherNotes } from '../cipher-notes.ts';

export const notes: CipherNotes = {
  name: 'DES',
  kind: 'Two halves, eight 6-bit S-boxes and many bit permutations: the cipher that Biham sliced in 1997.',
  order: [
    'Bits count from the left, and from 1. Bit 1 is the highest bit of the first byte.',
    'The lowest bit of each key byte is ignored, which leaves 56 bits. The ignored ones are meant as parity bits; the lab does not check them.',
  ],
  traps: [
    'An S-box is not indexed by its six bits as a number. The outer two choose the row, and the inner four the column.',
    'The tables of DES say where each bit comes from. PRESENT’s says where each goes.',
    'After the last round the halves are exchanged once more, before the final permutation.',
    'The rotations of the key schedule add up from round to round, and each 28-bit half rotates alone.',
  ],
  definition: 'NIST, FIPS 46-3, “Data Encryption Standard”',
};
