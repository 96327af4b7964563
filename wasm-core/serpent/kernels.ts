import { family, TUNED, variation } from '../kernel-entry.ts';

export default family(
  {
    word: 'The designers’ slicing: a circuit on four words does the 32 S-boxes of one block.',
    'bitslice-4': 'The same in each 32-bit lane of a vector: four blocks, 128 S-boxes at once.',
    'bitslice-8': variation('Two sets of four blocks, which the processor runs side by side.'),
    'bitslice-128': 'A register for each bit: rotations, half of a round, only choose a slice.',
    'bitslice-128-tuned': TUNED,
  },
  {
    word: { keys: 240, batch: 180 },
    'bitslice-8': { keys: 370, batch: 410 },
    'bitslice-128-tuned': { keys: 7500, batch: 3500 },
  },
);
