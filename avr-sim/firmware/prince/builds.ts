/** The PRINCE builds, and where each keeps its state and round keys. */
import type { AffineMap, Layout } from '../../../model/layout.ts';
import { upTo } from '../../../model/numbers.ts';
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

/** These bits are inverted in every nibble. */
const inverting = (bits: bigint): AffineMap => ({
  mask: bits * ((1n << 64n) / 15n),
  columns: upTo(64).map((i) => 1n << BigInt(i)),
});

const inColumns = (inverted: bigint, about: string): Layout => ({
  notation: 'block[3] ~column[2] ~row[2] bit[2] -> register(column ~row0 bit row1) position(block)',
  about: `Column by column in 16 registers. ${about}`,
  width: 64,
  map: inverting(inverted),
});
const KEY_SIDE = inColumns(0b1111n, 'Every bit is inverted, so that the S-box needs no NOT.');
const MIX_SIDE = inColumns(
  0b0100n,
  'Bit 2 of each nibble is inverted: its NOT comes with the key.',
);
const UNSLICED: Layout = {
  notation: 'block[3] ~column[2] ~byte[1] bit[3] -> register(column block byte) position(bit)',
  about: 'Column by column in 16 registers, as two bytes of each block.',
  width: 64,
};
const WHITENED: Layout = {
  ...UNSLICED,
  about: `${UNSLICED.about} The key has also inverted every bit, for the S-box.`,
  map: KEY_SIDE.map,
};

/** SLICE of bitslice-8.S. */
const sliceOf = (row: number, bit: number): number => 8 * (1 - (row % 2)) + 2 * bit + (row >> 1);

/** Where an inner column is on the side of M′: each row has the registers of the next. */
const TURNED = [1, 0].flatMap((row) =>
  upTo(4).flatMap((bit) => [sliceOf(row + 1, bit), sliceOf((row + 3) % 4, bit)]),
);

/** A trip passes a checkpoint four times, each time with one column in r0-r15. */
const columnAfter =
  (firstRound: number, layers: string[], layout: Layout, inner = span(0, 16)) =>
  (visit: number): Claim => ({
    ...stateAfter(firstRound + Math.floor(visit / 4), ...layers),
    layout,
    addresses: [1, 2].includes(visit % 4) ? inner : span(0, 16),
    first: 16 * (visit % 4),
  });

const bitslice8: Checkpoints = {
  whitened: columnAfter(0, ['key'], WHITENED),
  sliced: columnAfter(0, ['key'], KEY_SIDE),
  substituted: columnAfter(FIRST_FORWARD, ['sbox'], MIX_SIDE),
  mixed: columnAfter(FIRST_FORWARD, ['mix'], MIX_SIDE, TURNED),
  keyed: columnAfter(FIRST_FORWARD, ['shift', 'key'], KEY_SIDE),
  middle_substituted: columnAfter(FIRST_BACKWARD, ['middle-sbox'], MIX_SIDE),
  middle_mixed: columnAfter(FIRST_BACKWARD, ['middle-mix'], MIX_SIDE),
  middle_unsubstituted: columnAfter(FIRST_BACKWARD, ['middle-inverse'], KEY_SIDE),
  keyed_again: columnAfter(FIRST_BACKWARD, ['key'], MIX_SIDE),
  unshifted: columnAfter(FIRST_BACKWARD, ['shift'], MIX_SIDE, TURNED),
  unmixed: columnAfter(FIRST_BACKWARD, ['mix'], MIX_SIDE),
  unsubstituted: columnAfter(FIRST_BACKWARD, ['sbox'], KEY_SIDE),
  whitened_again: columnAfter(LAST, ['key'], UNSLICED),
};

export const builds: readonly BuildEntry[] = [
  {
    cipher: 'prince',
    id: 'nibble-2',
    blocks: 2,
    isUsual: true,
    shows: 'Two blocks share 16 registers, a nibble each: ShiftRows is only a choice of register.',
    budget: { cycles: { rounds: 1803, everything: 1700 } },
    checkpoints: nibble2,
  },
  {
    cipher: 'prince',
    id: 'bitslice-8',
    blocks: 8,
    shows: 'A column’s 16 slices go through a round in registers, and ShiftRows only names them.',
    budget: { cycles: { everything: 1300 } },
    checkpoints: bitslice8,
  },
];
