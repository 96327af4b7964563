import type { BuildEntry } from '../entry.ts';
import { bitslice8, bldBst, threeWay } from './checkpoints.ts';

/** The cycle budget of `three-way` is the figure of Papagiannopoulos (2013). */
export const builds: readonly BuildEntry[] = [
  {
    cipher: 'katan64',
    id: 'bld-bst',
    blocks: 1,
    shows: 'The baseline: one step at a time, with every tap fetched through the T flag.',
    budget: {},
    checkpoints: bldBst,
  },
  {
    cipher: 'katan64',
    id: 'three-way',
    blocks: 1,
    shows: 'The three steps of a round run at once, on neighbouring bits of nine registers.',
    budget: { cycles: { withoutKeySchedule: 23_671 }, flashBytes: 500 },
    checkpoints: threeWay,
  },
  {
    cipher: 'katan64',
    id: 'bitslice-8',
    blocks: 8,
    shows: 'Eight blocks as 64 slices: a tap is a load, and a shift only moves a pointer.',
    budget: { cycles: { withoutKeySchedule: 5200 } },
    checkpoints: bitslice8,
  },
];
