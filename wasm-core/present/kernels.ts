import { family, tables, TUNED, variation } from '../kernel-entry.ts';

export default family(
  {
    ...tables('S-box and permutation'),
    'vperm-2': 'The S-box is a table in a register, and a shuffle is 16 look-ups.',
    'bitslice-8':
      'A register for each bit of a nibble: the S-box is 14 gates, the permutation moves bytes.',
    'bitslice-16': variation(
      'Twice the registers, so that two halves of the block run side by side.',
    ),
    'bitslice-32': variation('Two layouts take turns, so that every other permutation is free.'),
    'bitslice-128': 'A register for each bit of the state: the permutation is only a renaming.',
    'bitslice-128-tuned': { ...TUNED, marksEvery: 2 },
  },
  {
    'bitslice-8': { keys: 240, batch: 230 },
    'bitslice-128-tuned': { keys: 700, batch: 900 },
  },
);
