import { kernel, reference } from '../kernel-entry.ts';

export default [
  reference,
  kernel(
    'table-8',
    'table',
    1,
    'One set of tables for the forward rounds, and one for their mirror image.',
  ),
  kernel(
    'bitslice-128',
    'bitslice',
    128,
    'A register for each bit of the state: M′ is six XORs for four bits, ShiftRows a renaming.',
    { fastest: true },
  ),
];
