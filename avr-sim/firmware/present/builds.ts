/** The PRESENT builds, and where each keeps its state and round key. */
import type { Layout } from '../../../model/layout.ts';
import { upTo } from '../../../model/numbers.ts';
import {
  BYTES_64,
  type Checkpoints,
  type Claim,
  roundKey,
  SLICES_64,
  slicesAt,
  span,
  stateAfter,
} from '../../checkpoints.ts';
import type { BuildEntry } from '../entry.ts';

type Place = Pick<Claim, 'layout' | 'addresses' | 'partners'>;

const WHOLE_ROUND = ['key', 'sbox', 'permutation'];

/** present_sbox leaves output bits 0, 1, 2, 3 in registers 1, 3, 2, 0 of its four. */
const AFTER_SBOX: Layout = {
  notation: 'block[3] nibble[4] bit[2] -> register(nibble bit0^bit1 ~bit1) position(block)',
  about: 'Nibble by nibble in four registers; the gates leave its slices in another order.',
  width: 64,
};

/** The S-box of bitslice-8-fused leaves its top bit inverted, and the permutation gathers those. */
const TOP_INVERTED = { mask: 0xffffn << 48n, columns: upTo(64).map((bit) => 1n << BigInt(bit)) };
const BETWEEN_ROUNDS: Layout = {
  notation: 'block[3] out[2] group[2] box[2] -> register(group out box) position(block)',
  about:
    'Group by group in 16 registers, which the permutation only renamed. Bits 48–63 are inverted.',
  width: 64,
  map: TOP_INVERTED,
};
const BETWEEN_TRIPS: Layout = {
  ...SLICES_64,
  about: `${SLICES_64.about} Bits 48–63 are inverted: their NOT comes with the next key.`,
  map: TOP_INVERTED,
};
const HALF_A_BYTE_UP: Layout = {
  notation: 'byte[4] bit[3] -> register(byte) position(bit)',
  about: 'The key register has turned by only one place, so the round key begins within a byte.',
  width: 64,
  map: { mask: 0n, columns: upTo(64).map((bit) => 1n << BigInt(bit + 4)) },
};

const masked = (layout: Layout): Layout => ({
  ...layout,
  about: `${layout.about} Each row is the XOR of two shares.`,
});
const [MASKED_SLICES, MASKED_AFTER_SBOX] = [SLICES_64, AFTER_SBOX].map(masked);

const keyRegister: Checkpoints = {
  round_key: (visit) => ({ ...roundKey(visit + 1), layout: BYTES_64, addresses: span(4, 8) }),
};

const inRegisters = { layout: BYTES_64, addresses: span(16, 8) };

const oneBlock: Checkpoints = {
  ...keyRegister,
  packed: () => ({ ...stateAfter(0, 'pack'), ...inRegisters }),
  keyed: (visit) => ({ ...stateAfter(visit + 1, 'key'), ...inRegisters }),
};

const bldBst: Checkpoints = {
  ...oneBlock,
  substituted: (visit) => ({
    ...stateAfter(visit + 1, 'sbox'),
    layout: BYTES_64,
    addresses: [...span(12, 4), ...span(26, 4)],
  }),
  permuted: (visit) => ({ ...stateAfter(visit + 1, 'permutation'), ...inRegisters }),
};

const table: Checkpoints = {
  ...oneBlock,
  permuted: (visit) => ({ ...stateAfter(visit + 1, 'sbox', 'permutation'), ...inRegisters }),
};

const sliced: Checkpoints = {
  packed: (_, { symbol }) => ({ ...stateAfter(0, 'pack'), ...slicesAt(symbol('slices')) }),
  whitened: (_, { symbol }) => ({ ...stateAfter(32, 'key'), ...slicesAt(symbol('slices')) }),
};

/** A round passes these checkpoints 16 times, each time with one nibble in the registers from r16 up. */
const nibbleAfter = (layer: string, place: Place) => (visit: number) => ({
  ...stateAfter(1 + Math.floor(visit / 16), layer),
  ...place,
  first: 4 * (visit % 16),
});

const bitslice8: Checkpoints = {
  ...keyRegister,
  ...sliced,
  keyed: nibbleAfter('key', { layout: SLICES_64, addresses: span(16, 4) }),
  substituted: nibbleAfter('sbox', { layout: AFTER_SBOX, addresses: span(16, 4) }),
  permuted: (visit, { pointer }) => ({
    ...stateAfter(visit + 1, 'permutation'),
    ...slicesAt(pointer('Y')),
  }),
};

/** Of bitslice-8-fused.S: the order of a trip's groups, and EVEN_0 to EVEN_3 from bit 0 up. */
const GROUPS = [1, 0, 2, 3];
const EVEN_INPUTS = [4, 5, 6, 7, 0, 1, 2, 3, 8, 10, 12, 14, 9, 11, 13, 15];

const bitslice8Fused: Checkpoints = {
  ...sliced,
  odd_key: (visit) => ({ ...roundKey(2 * visit + 1), layout: BYTES_64, addresses: span(18, 8) }),
  even_key: (visit) => ({
    ...roundKey(2 * visit + 2),
    layout: HALF_A_BYTE_UP,
    addresses: [...span(20, 6), ...span(16, 3)],
  }),
  odd_permuted: (visit) => ({
    ...stateAfter(1 + 2 * Math.floor(visit / 4), ...WHOLE_ROUND),
    layout: BETWEEN_ROUNDS,
    addresses: EVEN_INPUTS,
    first: 16 * GROUPS[visit % 4],
  }),
  even_permuted: (visit, { pointer }) => ({
    ...stateAfter(2 * visit + 2, ...WHOLE_ROUND),
    layout: BETWEEN_TRIPS,
    addresses: span(pointer('Y'), 64),
  }),
};

/** So many slices from `start` up, each as two shares side by side. */
function sharesAt(start: number, slices = 64, layout = MASKED_SLICES): Place {
  const addresses = span(0, slices).map((slice) => start + 2 * slice);
  return { layout, addresses, partners: addresses.map((address) => address + 1) };
}

const masked8: Checkpoints = {
  ...keyRegister,
  packed: (_, { symbol }) => ({ ...stateAfter(0, 'pack'), ...sharesAt(symbol('shares')) }),
  keyed: nibbleAfter('key', sharesAt(16, 4)),
  substituted: nibbleAfter('sbox', sharesAt(16, 4, MASKED_AFTER_SBOX)),
  permuted: (visit, { pointer }) => ({
    ...stateAfter(visit + 1, 'permutation'),
    ...sharesAt(pointer('X')),
  }),
  whitened: (_, { symbol }) => ({ ...stateAfter(32, 'key'), ...sharesAt(symbol('other')) }),
};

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
    budget: { cycles: { everything: 2550, withoutKeySchedule: 2300 } },
    checkpoints: bitslice8Fused,
  },
  {
    cipher: 'present-80',
    id: 'masked-8-naive',
    blocks: 8,
    shows: 'Each slice is two random shares: right on paper, but it leaks where they meet.',
    budget: { cycles: { everything: 13_000 } },
    checkpoints: masked8,
  },
  {
    cipher: 'present-80',
    id: 'masked-8',
    blocks: 8,
    shows: 'Each slice is two random shares, which never meet in a register or on the bus.',
    budget: { cycles: { everything: 13_000 } },
    checkpoints: masked8,
  },
];
