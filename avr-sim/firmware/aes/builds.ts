import type { BuildEntry } from '../entry.ts';
import { table } from './checkpoints.ts';

export const builds: readonly BuildEntry[] = [
  {
    cipher: 'aes-128',
    id: 'table',
    blocks: 1,
    shows:
      'The yardstick: AES is made of bytes, and per byte it beats the lightweight ciphers here.',
    budget: { cycles: { withoutKeySchedule: 2650 } },
    checkpoints: table,
  },
];
