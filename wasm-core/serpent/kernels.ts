import { kernel, reference } from '../kernel-entry.ts';

export default [
  reference,
  kernel(
    'word',
    'word',
    1,
    'The designers’ slicing: a circuit on four words does the 32 S-boxes of one block.',
  ),
  kernel(
    'bitslice-4',
    'bitslice',
    4,
    'The same in each 32-bit lane of a vector: four blocks, 128 S-boxes at once.',
  ),
  kernel(
    'bitslice-8',
    'bitslice',
    8,
    'Two sets of four blocks, which the processor runs side by side.',
    { fastest: true },
  ),
];
