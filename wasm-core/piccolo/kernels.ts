import { kernel, reference, tuned } from '../kernel-entry.ts';

export default [
  reference,
  kernel(
    'table-8',
    'table',
    1,
    'F has two S-box layers, so each byte takes two look-ups in a row.',
  ),
  kernel(
    'vperm-2',
    'vperm',
    2,
    'Three tables in registers give S, 2S and 3S, and shuffles finish the matrix.',
  ),
  kernel(
    'bitslice-16-rp',
    'bitslice',
    16,
    'Both F functions in four registers; the round permutation is eight shuffles.',
  ),
  kernel(
    'bitslice-16',
    'bitslice',
    16,
    'The round permutation is left out, and the matrix’s shuffles make up for it.',
  ),
  kernel(
    'bitslice-128',
    'bitslice',
    128,
    'A register for each bit of the state: F is one circuit, the permutation a renaming.',
  ),
  tuned(),
];
