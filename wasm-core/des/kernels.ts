import { kernel, reference } from '../kernel-entry.ts';

export default [
  reference,
  kernel(
    'table',
    'table',
    1,
    'P and the next round’s E go into the S-boxes’ tables: eight look-ups a round.',
  ),
  kernel(
    'bitslice-128',
    'bitslice',
    128,
    'Biham’s program: every permutation, and the whole key schedule, only chooses registers.',
    { fastest: true },
  ),
];
