import type { CipherNotes } from '../cipher-notes.ts';

export const notes: CipherNotes = {
  name: 'KATAN',
  kind: 'Two shift registers that feed each other a bit at a time. It has no S-box, only a few ANDs.',
  order: [
    'A block is one big-endian number. Its low bits are the register L2, and its high bits are L1.',
    'The key is one big-endian number too. Key bit 0, which the first round uses, is the lowest bit of the last byte.',
  ],
  traps: [
    'The designers’ examples are all zeros or all ones, and their code takes arrays of bits. Implementations therefore disagree about which end of the key comes first.',
    'Such an array, printed from index 0, shows the block backwards.',
    'KATAN48 takes two steps in a round and KATAN64 three, all with the same two key bits and the same bit of the irregular sequence.',
    'The exponents of the key polynomial are distances back from the new bit. In a register with the oldest bit at 0, the taps are 0, 19, 30 and 67.',
    'KTANTAN agrees with KATAN under the zero key, and has another key schedule.',
  ],
  definition:
    'De Cannière, Dunkelman and Knežević, “KATAN and KTANTAN: A Family of Small and Efficient Hardware-Oriented Block Ciphers”, CHES 2009',
};
