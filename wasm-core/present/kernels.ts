import { kernel, reference, tableKernels, tuned } from '../kernel-entry.ts';

export default [
  reference,
  ...tableKernels('S-box and permutation'),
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
  ),
  tuned(),
];
