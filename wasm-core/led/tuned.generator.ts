/** The rounds of bitslice128_tuned.c: those of bitslice128.c without their NOTs, by columns. */
import { hasBit, upTo } from '../../model/numbers.ts';
import { defineMask, header, straightLineFunction, type Piece } from '../tuning/emit.ts';
import { libraryCircuit, libraryVariants, type Program, type Slice } from '../tuning/program.ts';

/**
 * The slices that are kept inverted between rounds. Any mask is correct. Of all 2^16 columns, these
 * come nearest to passing unchanged through a round without NOTs, or through its inverse, with
 * few andnots in the S-boxes.
 */
const MASKS = { encrypt: 0x4444444499995555n, decrypt: 0xbbbb7777eeeeeeeen };

/** The four slices of a cell, lowest first. */
const cell = (row: number, column: number): number[] =>
  upTo(4).map((bit) => 60 - 16 * row - 4 * (column % 4) + bit);
/** A column as the matrix circuits read it, with row 3 lowest; and the cells that ShiftRows brings there. */
const ROWS = [3, 2, 1, 0];
const column = (c: number): number[] => ROWS.flatMap((row) => cell(row, c));
const diagonal = (c: number): number[][] => ROWS.map((row) => cell(row, c + row));

const load = (p: Program, i: number, mask: bigint): Slice => p.load(`from[${i}]`, hasBit(mask, i));
const store = (p: Program, i: number, slice: Slice, mask: bigint): void =>
  p.store(`to[${i}]`, slice, hasBit(mask, i));

/** Only these bits of a round's constant are ever set. `c` has a slice for each, lowest first. */
const CONSTANT_BITS = 0xc700d70027003700n;
const addConstant = (p: Program, i: number, slice: Slice): Slice =>
  hasBit(CONSTANT_BITS, i)
    ? p.xor(slice, p.load(`c[${upTo(i).filter((j) => hasBit(CONSTANT_BITS, j)).length}]`))
    : slice;

/** Every fourth round starts with a subkey, and is generated apart. */
const addKey = (p: Program, i: number, slice: Slice, keyed: boolean): Slice =>
  keyed ? p.xor(slice, p.load(`k[${i}]`)) : slice;

function encrypt(p: Program, c: number, keyed: boolean): void {
  const [sbox, mix] = [libraryVariants('present-sbox'), libraryCircuit('led-mix-shallow')];
  const entering = (i: number): Slice =>
    addConstant(p, i, addKey(p, i, load(p, i, MASKS.encrypt), keyed));
  const x = diagonal(c).flatMap((bits) => p.applyBest(sbox, bits.map(entering)));
  p.apply(mix, x).forEach((slice, n) => store(p, column(c)[n], slice, MASKS.encrypt));
}

function decrypt(p: Program, c: number, keyed: boolean): void {
  const [sbox, mix] = [
    libraryVariants('present-sbox-inverse'),
    libraryCircuit('led-mix-inverse-shallow'),
  ];
  const leaving = (i: number, slice: Slice): void =>
    store(p, i, addKey(p, i, addConstant(p, i, slice), keyed), MASKS.decrypt);
  const given = column(c).map((i) => load(p, i, MASKS.decrypt));
  const x = p.apply(mix, given);
  diagonal(c).forEach((bits, n) =>
    p.applyBest(sbox, x.slice(4 * n, 4 * n + 4)).forEach((y, bit) => leaving(bits[bit], y)),
  );
}

const PARAMETERS = 'vec to[64], const vec from[64], const vec c[]';
const columns = (round: typeof encrypt, keyed: boolean): Piece[] =>
  upTo(4).map((c) => (p) => round(p, c, keyed));

export default header(
  'led',
  defineMask('ENCRYPT_MASK', MASKS.encrypt),
  defineMask('DECRYPT_MASK', MASKS.decrypt),
  defineMask('CONSTANT_BITS', CONSTANT_BITS),
  ...Object.entries({ encrypt, decrypt }).flatMap(([name, round]) => [
    straightLineFunction(`void ${name}_round(${PARAMETERS})`, ...columns(round, false)),
    straightLineFunction(
      `void ${name}_keyed_round(${PARAMETERS}, const vec k[64])`,
      ...columns(round, true),
    ),
  ]),
);
