/** The Piccolo builds, and where each keeps its state, its round keys and the values inside F. */
import type { Layout } from '../../../model/layout.ts';
import { upTo } from '../../../model/numbers.ts';
import {
  type Checkpoints,
  type Claim,
  roundKey,
  SLICES_64,
  slicesAt,
  span,
  stateAfter,
  type Whereabouts,
} from '../../checkpoints.ts';
import type { BuildEntry } from '../entry.ts';

const LAST_ROUND = 24;
/** The new byte i is this old one. */
const PERMUTATION = [2, 7, 4, 1, 6, 3, 0, 5];

const RENAMED_BYTES: Layout = {
  notation: '~byte[3] bit[3] -> register(byte) position(bit)',
  about: 'A byte to a register. The permutation moves nothing: it only renames the registers.',
  width: 64,
};
const TWO_WORDS: Layout = {
  notation: '~byte[2] bit[3] -> register(byte) position(bit)',
  about: 'Two 16-bit words as they are, the left one first.',
  width: 32,
};

/** Where bytes 0 to 7 are after so many permutations: in the place that this byte had at first. */
function placesAfter(permutations: number): number[] {
  if (permutations % 4 === 0) return upTo(8);
  const before = placesAfter(permutations - 1);
  return PERMUTATION.map((old) => before[old]);
}

const state = (round: number, layer: string, permutations = round): Claim => ({
  ...stateAfter(round, layer),
  layout: RENAMED_BYTES,
  addresses: placesAfter(permutations).map((place) => 16 + place),
});

const storedKeys: Checkpoints = {
  round_key: (visit, { pointer }) => ({
    ...roundKey(visit),
    layout: TWO_WORDS,
    addresses: span(pointer('X') - 4, 4),
  }),
};

const table: Checkpoints = {
  packed: () => state(0, 'pack'),
  ...storedKeys,
  whitened: (visit) => state(visit === 0 ? 0 : LAST_ROUND, 'whitening'),
  keyed: (visit) => state(visit, 'key'),
  mixed: (visit) => ({
    kind: 'f',
    round: visit,
    layers: ['sbox', 'mix'],
    layout: TWO_WORDS,
    addresses: span(2, 4),
  }),
  added: (visit) => state(visit, 'feistel'),
  permuted: (visit) => state(visit, 'permutation', visit + 1),
};

/** Slices that hold the bits under the mask inverted. */
function invertedSlices(width: 32 | 64, mask: bigint, about: string): Layout {
  return {
    notation: `block[3] bit[${Math.log2(width)}] -> register(bit) position(block)`,
    about,
    width,
    map: { mask, columns: upTo(width).map((bit) => 1n << BigInt(bit)) },
  };
}

const HALF_INVERTED = invertedSlices(
  64,
  0xffff0000ffff0000n,
  `${SLICES_64.about} X0 and X2 are inverted, as the S-boxes take them.`,
);
const INVERTED = invertedSlices(
  64,
  0xffffffffffffffffn,
  'Every slice is inverted. The permutation moves nothing: it only renames the addresses.',
);
const F_SUBSTITUTED = invertedSlices(
  32,
  0xddddddddn,
  'Word by word in 16 registers. The S-boxes have no NOT, and leave all but bit 1 inverted.',
);
const F_MIXED = invertedSlices(
  32,
  0xffffffffn,
  'Mixed in the same registers. Every slice is inverted, as the next S-boxes take them.',
);

/** The banks of bitslice-8.S. */
const [LEFT, RIGHT, LOW] = [0, 8, 16];

/** SLICE of bitslice-8.S: the registers of a bank's bits, after so many layers of S-boxes. */
const bankAfter = (bank: number, sboxLayers: number): number[] =>
  upTo(8).map((bit) => bank + (bit >> 2) + 2 * ((bit + sboxLayers) % 4));

/** A round passes these checkpoints twice: with F(X0) in the banks, and then with F(X2). */
const insideF =
  (layer: string, sboxLayers: 1 | 2, layout: Layout) =>
  (visit: number): Claim => {
    const round = Math.floor(visit / 2);
    const isLeft = visit % 2 === 0;
    return {
      kind: 'f',
      round,
      layers: [layer],
      layout,
      addresses: [LOW, isLeft ? LEFT : RIGHT].flatMap((bank) =>
        bankAfter(bank, 2 * round + sboxLayers),
      ),
      first: isLeft ? 16 : 0,
    };
  };

/** The addresses of slices 0 to 63 after so many permutations. */
const slicesAfter = (permutations: number, { symbol }: Whereabouts): number[] =>
  placesAfter(permutations)
    .toReversed()
    .flatMap((place) => span(symbol('slices') + 8 * (7 - place), 8));

const bitslice8: Checkpoints = {
  ...storedKeys,
  packed: (_, { symbol }) => ({ ...stateAfter(0, 'pack'), ...slicesAt(symbol('slices')) }),
  whitened: (visit, where) => ({
    ...stateAfter(visit === 0 ? 0 : LAST_ROUND, 'whitening'),
    layout: visit === 0 ? HALF_INVERTED : SLICES_64,
    addresses: slicesAfter(0, where),
  }),
  substituted: insideF('sbox', 1, F_SUBSTITUTED),
  mixed: insideF('mix', 1, F_MIXED),
  substituted_again: insideF('sbox-again', 2, F_SUBSTITUTED),
  added: (visit, where) => ({
    ...stateAfter(visit, 'key', 'feistel'),
    layout: visit === LAST_ROUND ? HALF_INVERTED : INVERTED,
    addresses: slicesAfter(visit, where),
  }),
  permuted: (visit, where) => ({
    ...stateAfter(visit, 'permutation'),
    layout: INVERTED,
    addresses: slicesAfter(visit + 1, where),
  }),
};

export const builds: readonly BuildEntry[] = [
  {
    cipher: 'piccolo-80',
    id: 'table',
    blocks: 1,
    isUsual: true,
    shows: 'F is six look-ups in three tables, and the permutation only renames registers.',
    budget: { cycles: { withoutKeySchedule: 2600 } },
    checkpoints: table,
  },
  {
    cipher: 'piccolo-80',
    id: 'bitslice-8',
    blocks: 8,
    shows:
      'F works in place on 16 slices, and each round leaves most of the next one’s in registers.',
    budget: { cycles: { everything: 2200 } },
    checkpoints: bitslice8,
  },
];
