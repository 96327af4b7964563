import type { BuildEntry } from '../entry.ts';
import { nibble2 } from './checkpoints.ts';

export const builds: readonly BuildEntry[] = [
  {
    cipher: 'prince',
    id: 'nibble-2',
    blocks: 2,
    shows: 'Two blocks share 16 registers, a nibble each: ShiftRows is only a choice of register.',
    budget: { cycles: { rounds: 1803 } },
    checkpoints: nibble2,
  },
];
