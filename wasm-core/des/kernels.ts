import { family, TUNED } from '../kernel-entry.ts';

export default family({
  table: 'P and the next round’s E go into the S-boxes’ tables: eight look-ups a round.',
  'bitslice-128':
    'Biham’s program: every permutation, and the whole key schedule, only chooses registers.',
  'bitslice-128-tuned': TUNED,
});
