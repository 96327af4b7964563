import { kernel, reference } from '../kernel-entry.ts';

export default [
  reference,
  kernel(
    'table',
    'table',
    1,
    'The designers’ four tables: S-box and matrix in 16 look-ups a round.',
  ),
  kernel(
    'bitslice-8',
    'bitslice',
    8,
    'A register for each bit of a byte: the S-box is a circuit, and MixColumns rotates lanes.',
    { fastest: true },
  ),
];
