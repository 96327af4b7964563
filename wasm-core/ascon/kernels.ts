import { family, variation } from '../kernel-entry.ts';

export default family(
  {
    interleaved: {
      idea: 'For 32-bit processors: a word’s even and odd bits apart, so a rotation is two rotations.',
      technique: 'word',
    },
    word: {
      idea: 'The designers’ slicing: 17 gates on five 64-bit words are all 64 S-boxes.',
      standing: 'first',
    },
    'word-tuned': variation('word with another circuit for the S-box, and its rounds unrolled.'),
    'bitslice-128': 'A register for each of the 320 bits: a rotation is only a choice of slice.',
    'bitslice-128-tuned': variation(
      'bitslice-128 with each linear layer fused into the next round’s S-boxes.',
    ),
  },
  {
    'word-tuned': { keys: 0, batch: 53 },
    'bitslice-128-tuned': { keys: 0, batch: 3900 },
  },
);
