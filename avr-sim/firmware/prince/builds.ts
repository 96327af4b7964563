/** The PRINCE build, and where it keeps its state and round keys. */
import type { Layout } from '../../../model/layout.ts';
import { type Checkpoints, type Claim, roundKey, span, stateAfter } from '../../checkpoints.ts';
import type { BuildEntry } from '../entry.ts';

const NIBBLE_SLICES: Layout = {
  notation: 'block[1] ~nibble[4] bit[2] -> register(nibble) position(~block bit)',
  about: 'A register holds the same nibble of both blocks.',
  width: 64,
};
const DOUBLED_NIBBLES: Layout = {
  notation: '~nibble[4] bit[2] -> register(nibble) position(* bit)',
  about: 'Each nibble of the key stands twice in its byte, once for either block.',
  width: 64,
};

const FIRST_FORWARD = 1;
const FIRST_BACKWARD = 6;
const LAST = 11;
const MIDDLE_LAYERS = ['middle-sbox', 'middle-mix', 'middle-inverse'];

const state = (round: number, ...layers: string[]): Claim => ({
  ...stateAfter(round, ...layers),
  layout: NIBBLE_SLICES,
  addresses: span(0, 16),
});

const nibble2: Checkpoints = {
  round_key: (visit, { pointer }) => ({
    ...roundKey(visit),
    layout: DOUBLED_NIBBLES,
    addresses: span(pointer('Z') - 16, 16),
  }),
  packed: () => state(0, 'pack'),
  whitened: (visit) => state(visit === 0 ? 0 : LAST, 'key'),
  substituted: (visit) => state(FIRST_FORWARD + visit, 'sbox'),
  mixed: (visit) => state(FIRST_FORWARD + visit, 'mix'),
  keyed: (visit) => state(FIRST_FORWARD + visit, 'shift', 'key'),
  middle: (visit) => state(FIRST_BACKWARD, MIDDLE_LAYERS[visit % MIDDLE_LAYERS.length]),
  unshifted: (visit) => state(FIRST_BACKWARD + visit, 'key', 'shift'),
  unmixed: (visit) => state(FIRST_BACKWARD + visit, 'mix'),
  unsubstituted: (visit) => state(FIRST_BACKWARD + visit, 'sbox'),
};

export const builds: readonly BuildEntry[] = [
  {
    cipher: 'prince',
    id: 'nibble-2',
    blocks: 2,
    shows: 'Two blocks share 16 registers, a nibble each: ShiftRows is only a choice of register.',
    budget: { cycles: { rounds: 1803, everything: 1700 } },
    checkpoints: nibble2,
  },
];
