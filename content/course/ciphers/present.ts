import type { CipherNotes } from '../cipher-notes.ts';
import { PRESENT } from '../sources.ts';

export const notes: CipherNotes = {
  name: 'PRESENT',
  kind: 'Key, 4-bit S-boxes and a permutation of single bits: the simplest round in the lab.',
  order: [
    'A block is one big-endian number. Bit 0 is the lowest bit of the last byte, and nibble 0 is the last hex digit.',
    'The key is one big-endian number too. Its first eight bytes, as they stand, are the first round key.',
  ],
  traps: [
    'The designers’ examples have keys and plaintexts of all zeros or all ones, so code that reads those in the wrong order passes them. Test with the example below.',
    'The permutation’s table says where a bit goes. A shuffle instruction wants to know where it comes from.',
    'There is one more round key than there are rounds. The last is XORed in at the very end.',
    'The 128-bit key schedule is not the 80-bit one made wider. It still rotates by 61, but uses two S-boxes, and its counter goes into bits 66 to 62, across the middle of the key.',
    'A key whose two halves are equal cannot show that you have exchanged them.',
    'Some papers count from the left. The permutation looks the same from both ends; the key schedule does not. The published 14-gate S-box calls its top bits X0 and Y0.',
  ],
  definition: PRESENT,
};
