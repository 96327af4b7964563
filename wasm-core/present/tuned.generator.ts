/**
 * The rounds of bitslice128_tuned.c, two at a time and without their NOTs. Four neighbouring S-boxes
 * feed just four of the next round, so those 16 slices go through both rounds in registers.
 */
import { hasBit, upTo } from '../../model/numbers.ts';
import { defineMask, header, straightLineFunction, type Piece } from '../tuning/emit.ts';
import { libraryVariants, type Program, type Slice } from '../tuning/program.ts';

/**
 * The slices that are kept inverted between rounds. Without its NOTs a round turns the mask m into
 * permute(S(m)). Any mask is correct; a local search found this one, which nearly comes back after
 * two rounds either way, and needs few andnots.
 */
const MASK = 0x02cc3039d817b080n;

const [SBOX, INVERSE] = ['present-sbox', 'present-sbox-inverse'].map(libraryVariants);
const destination = (i: number): number => 16 * (i % 4) + (i >> 2);
const bitsOf = (nibble: number): number[] => upTo(4).map((bit) => 4 * nibble + bit);
const GROUPS = upTo(4);

/** What a single round makes of the mask. The last round key carries it. */
const LAST_MASK = upTo(64).reduce((mask, i) => {
  const y = SBOX[0].table![Number((MASK >> BigInt(i & ~3)) & 15n)];
  return mask | (BigInt((y >> (i % 4)) & 1) << BigInt(destination(i)));
}, 0n);

/** Slices by their numbers in the state. A piece has only some. */
type State = Slice[];

/** These S-boxes' part of a round with the key `k`, or of its inverse. */
function round(p: Program, x: State, nibbles: number[], k: string, inverse: boolean): State {
  const keyed = (slice: Slice, i: number): Slice =>
    p.xor(slice, p.load(i < 4 ? `${k}_low[${i}]` : `${k}[${i}]`));
  const y: State = [];
  for (const before of nibbles.map(bitsOf)) {
    const [from, to] = inverse
      ? [before.map(destination), before]
      : [before, before.map(destination)];
    const given = from.map((i) => (inverse ? x[i] : keyed(x[i], i)));
    p.applyBest(inverse ? INVERSE : SBOX, given).forEach((slice, bit) => {
      y[to[bit]] = inverse ? keyed(slice, to[bit]) : slice;
    });
  }
  return y;
}

function load(p: Program, numbers: number[], mask: bigint): State {
  const x: State = [];
  for (const i of numbers) x[i] = p.load(`from[${i}]`, hasBit(mask, i));
  return x;
}
const store = (p: Program, x: State, mask: bigint): void =>
  x.forEach((slice, i) => p.store(`to[${i}]`, slice, hasBit(mask, i)));
const withLastKey = (p: Program, x: State): State =>
  x.map((slice, i) => p.xor(slice, p.load(`last[${i}]`, hasBit(LAST_MASK, i))));

/** A group's S-boxes in the first of two rounds and in the second, and the slices on either side. */
const [early, late] = [bitsOf, (group: number): number[] => GROUPS.map((i) => 4 * i + group)];
const entering = (nibbles: number[]): number[] => nibbles.flatMap(bitsOf);
const leaving = (nibbles: number[]): number[] => entering(nibbles).map(destination);
const pieces = (piece: (p: Program, group: number) => void): Piece[] =>
  GROUPS.map((group) => (p) => piece(p, group));

const ONE = 'vec to[64], const vec from[64], const vec k[64], const vec k_low[4]';
const [TWO, LAST] = [
  `${ONE}, const vec next[64], const vec next_low[4]`,
  `${ONE}, const vec last[64]`,
];

export default header(
  'present',
  defineMask('STATE_MASK', MASK),
  defineMask('LAST_MASK', LAST_MASK),
  straightLineFunction(
    `void encrypt_two(${TWO})`,
    ...pieces((p, group) => {
      const x = round(p, load(p, entering(early(group)), MASK), early(group), 'k', false);
      store(p, round(p, x, late(group), 'next', false), MASK);
    }),
  ),
  straightLineFunction(
    `void decrypt_two(${TWO})`,
    ...pieces((p, group) => {
      const x = round(p, load(p, leaving(late(group)), MASK), late(group), 'next', true);
      store(p, round(p, x, early(group), 'k', true), MASK);
    }),
  ),
  straightLineFunction(
    `void encrypt_last(${LAST})`,
    ...pieces((p, group) => {
      const x = round(p, load(p, entering(early(group)), MASK), early(group), 'k', false);
      store(p, withLastKey(p, x), 0n);
    }),
  ),
  straightLineFunction(
    `void decrypt_last(${LAST})`,
    ...pieces((p, group) => {
      const x = withLastKey(p, load(p, leaving(early(group)), 0n));
      store(p, round(p, x, early(group), 'k', true), MASK);
    }),
  ),
);
