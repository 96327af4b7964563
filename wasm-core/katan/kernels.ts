import { kernel, reference, tuned } from '../kernel-entry.ts';

export default [
  reference,
  kernel(
    'word',
    'word',
    1,
    'A round’s three steps do not wait for each other, so they are three lanes of one word.',
    { only: ['katan64'] },
  ),
  kernel(
    'bitslice-128',
    'bitslice',
    128,
    'A register for each bit: a shift only moves a pointer, and a step is eleven gates.',
    { fastest: true },
  ),
  tuned(['katan64']),
];
