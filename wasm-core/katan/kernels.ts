import { family, TUNED } from '../kernel-entry.ts';

export default family(
  {
    word: {
      idea: 'A round’s three steps do not wait for each other, so they are three lanes of one word.',
      only: ['katan64'],
    },
    'bitslice-128':
      'A register for each bit: a shift only moves a pointer, and a step is eleven gates.',
    'bitslice-128-tuned': TUNED,
  },
  {
    word: { keys: 550, batch: 730 },
    'bitslice-128-tuned': { keys: 1200, batch: 1050 },
  },
);
