import { family, TUNED } from '../kernel-entry.ts';

export default family(
  {
    'table-8': 'S-box and permutation in a look-up for each byte, in 16 KiB of tables.',
    'fixslice-word': {
      idea: 'One slice stands still and the layout drifts, so the other three need only rotations.',
      technique: 'word',
      standing: 'first',
      lanes: { 'gift-64': 2, 'gift-128': 1 },
    },
    'bitslice-128': 'A register for each bit: permutation and key schedule are only renamings.',
    'bitslice-128-tuned': { ...TUNED, marksEvery: 2 },
  },
  {
    // Between those of the two block sizes.
    'fixslice-word': { keys: 200, batch: 100 },
    'bitslice-128-tuned': { keys: 400, batch: 900 },
  },
);
