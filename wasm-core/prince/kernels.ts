import { family, TUNED } from '../kernel-entry.ts';

export default family({
  'table-8': 'One set of tables for the forward rounds, and one for their mirror image.',
  'bitslice-128':
    'A register for each bit of the state: M′ is six XORs for four bits, ShiftRows a renaming.',
  // Round 0 is only a key, which goes into the step of round 1.
  'bitslice-128-tuned': { ...TUNED, marksEvery: 2 },
});
