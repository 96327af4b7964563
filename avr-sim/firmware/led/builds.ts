import type { BuildEntry } from '../entry.ts';
import { bitslice8 } from './checkpoints.ts';

export const builds: readonly BuildEntry[] = [
  {
    cipher: 'led-64',
    id: 'bitslice-8',
    blocks: 8,
    shows: 'A column of eight blocks fills 16 registers, and goes through a whole round there.',
    budget: { cycles: { everything: 4600 } },
    checkpoints: bitslice8,
  },
];
