import type { CipherNotes } from '../cipher-notes.ts';

export const notes: CipherNotes = {
  name: 'PRINCE',
  kind: 'Its second half mirrors its first, so that the same circuit decrypts under a related key.',
  order: [
    'A block is a big-endian number, but its nibbles count from the left: nibble 0 is the first hex digit.',
    'The first eight bytes of the key are k0, which gives the two whitening keys: those XORed in only at the start and at the end. The last eight are k1, which every round uses.',
  ],
  traps: [
    'The last whitening key is k0 rotated right by one, XOR `k0 >> 63`. The designers’ examples have k0 all zeros or all ones, so a rotation to the left passes them.',
    'To decrypt, XOR the last round constant, α, into k1, and exchange the two whitening keys. Do not derive one from the other a second time.',
    'The ShiftRows table says where each nibble comes from. Some accounts print it as where each goes.',
    'The middle, between the two halves, has no key and no ShiftRows.',
    'Some code takes k1 before k0. And PRINCEv2 is a different cipher.',
  ],
  definition:
    'Borghoff et al., “PRINCE: A Low-Latency Block Cipher for Pervasive Computing Applications”, ASIACRYPT 2012',
};
