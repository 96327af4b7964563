import type { BuildEntry } from '../entry.ts';
import { table } from './checkpoints.ts';

export const builds: readonly BuildEntry[] = [
  {
    cipher: 'piccolo-80',
    id: 'table',
    blocks: 1,
    shows: 'F is six look-ups in three tables, and the permutation only renames registers.',
    budget: { cycles: { withoutKeySchedule: 2600 } },
    checkpoints: table,
  },
];
