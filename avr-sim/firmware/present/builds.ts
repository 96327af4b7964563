import type { BuildEntry } from '../entry.ts';
import { bitslice8, bitslice8Fused, bldBst, table } from './checkpoints.ts';

/** The budgets of `table` and `bitslice-8` are the figures of Papagiannopoulos (2013). */
export const builds: readonly BuildEntry[] = [
  {
    cipher: 'present-80',
    id: 'bld-bst',
    blocks: 1,
    shows: 'The baseline: the permutation moves one bit at a time, through the T flag.',
    budget: {},
    checkpoints: bldBst,
  },
  {
    cipher: 'present-80',
    id: 'table',
    blocks: 1,
    shows: 'The S-box and the permutation are merged into four tables in flash.',
    budget: { cycles: { everything: 8721 } },
    checkpoints: table,
  },
  {
    cipher: 'present-80',
    id: 'bitslice-8',
    blocks: 8,
    shows: 'Eight blocks as 64 slices: the S-box is gates, and the permutation only addresses.',
    budget: { cycles: { withoutConversion: 2967 }, flashBytes: 4600 },
    checkpoints: bitslice8,
  },
  {
    cipher: 'present-80',
    id: 'bitslice-8-fused',
    blocks: 8,
    shows: 'Sixteen slices stay in registers for two S-box layers, which halves the trips to SRAM.',
    budget: { cycles: { everything: 2800, withoutKeySchedule: 2520 } },
    checkpoints: bitslice8Fused,
  },
];
