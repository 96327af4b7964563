import { kernel, reference } from '../kernel-entry.ts';

export default [
  reference,
  kernel(
    'table-4',
    'table',
    1,
    'S-box and permutation in 16 look-ups a round, in 2 KiB of tables.',
  ),
  kernel(
    'table-8',
    'table',
    1,
    'S-box and permutation in 8 look-ups a round, in 16 KiB of tables.',
  ),
  kernel(
    'table-12',
    'table',
    1,
    'S-box and permutation in 6 look-ups a round, in 160 KiB of tables.',
  ),
  kernel(
    'table-16',
    'table',
    1,
    'S-box and permutation in 4 look-ups a round, in 2 MiB of tables.',
  ),
  kernel(
    'vperm-2',
    'vperm',
    2,
    'The S-box is a table in a register, and a shuffle is 16 look-ups.',
  ),
  kernel(
    'bitslice-8',
    'bitslice',
    8,
    'A register for each bit of a nibble: the S-box is 14 gates, the permutation moves bytes.',
  ),
  kernel(
    'bitslice-16',
    'bitslice',
    16,
    'Twice the registers, so that two halves of the block run side by side.',
  ),
  kernel(
    'bitslice-32',
    'bitslice',
    32,
    'Two layouts take turns, so that every other permutation is free.',
  ),
  kernel(
    'bitslice-128',
    'bitslice',
    128,
    'A register for each bit of the state: the permutation is only a renaming.',
    { fastest: true },
  ),
];
