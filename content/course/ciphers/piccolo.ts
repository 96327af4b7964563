import type { CipherNotes } from '../cipher-notes.ts';

export const notes: CipherNotes = {
  name: 'Piccolo',
  kind: 'Four words of 16 bits. In each round, two of them go through a function F, and are XORed into the other two.',
  order: [
    'Everything is big-endian and counts from the left: the word X0 is the first four hex digits of the block, and k0 the first four of the key.',
    'Inside a word, nibble 0 is the highest.',
  ],
  traps: [
    'The round key does not enter the function F. It is XORed into the neighbouring word, together with F’s result.',
    'The last round leaves out the byte permutation.',
    'That permutation is not its own inverse. The new bytes are the old bytes 2, 7, 4, 1, 6, 3, 0, 5.',
    'Decryption runs F forwards. It needs neither the inverse S-box nor the inverse matrix.',
    'Piccolo-128 takes its first round key from k2, and reorders the key’s words as it goes. Its whitening keys, which are XORed in before the first round and after the last, come from the key as given.',
    'Matsuda and Moriai’s S-box sequence returns its bits in the opposite order of registers.',
  ],
  definition: 'Shibutani et al., “Piccolo: An Ultra-Lightweight Blockcipher”, CHES 2011',
};
