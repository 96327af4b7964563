/** The layers of bitslice128_tuned.c: those of bitslice128.c without their NOTs, and with the key. */
import { hasBit, upTo } from '../../model/numbers.ts';
import { defineMask, header, straightLineFunction } from '../tuning/emit.ts';
import { libraryCircuit, type Program, type Slice } from '../tuning/program.ts';

/**
 * Without its NOTs the S-box gives S(x) ^ 0x63, and its inverse wants the same. A grid that is full
 * of one byte comes through ShiftRows and MixColumns as it is, so the round keys carry this one.
 */
const MASK = 0x63;
const ROWS = upTo(4);

/** Byte 0 is a column's top row, and lies in its last eight slices. */
type Column = Slice[][];
const loadColumn = (p: Program, array: string, mask: number): Column =>
  ROWS.map((row) => p.loadAll(array, 24 - 8 * row, 8, mask));
/** Bit by bit, as each bit of the result needs little more than that bit and the one below. */
function storeColumn(p: Program, column: Column, mask: number): void {
  for (const bit of upTo(8))
    for (const row of ROWS)
      p.store(`to[${24 - 8 * row + bit}]`, column[row][bit], hasBit(BigInt(mask), bit));
}
const keyed = (p: Program, column: Column): Column =>
  loadColumn(p, 'k', MASK).map((key, row) => p.xorAll(column[row], key));

const twice = (p: Program, x: Slice[]): Slice[] =>
  upTo(8).map((bit) =>
    bit === 0 ? x[7] : (0x1b >> bit) & 1 ? p.xor(x[bit - 1], x[7]) : x[bit - 1],
  );

function mix(p: Program, x: Column): Column {
  const next = (row: number): Slice[] => x[(row + 1) % 4];
  const t = ROWS.map((row) => p.xorAll(x[row], next(row)));
  return ROWS.map((row) => p.xorAll(p.xorAll(next(row), t[(row + 2) % 4]), twice(p, t[row])));
}

function unmix(p: Program, x: Column): Column {
  const u = upTo(2).map((row) => twice(p, twice(p, p.xorAll(x[row], x[row + 2]))));
  return mix(
    p,
    x.map((byte, row) => p.xorAll(byte, u[row % 2])),
  );
}

/** Two at a time, as in the middle of the circuit each gate waits for the one before. */
const substitute = (circuit: string, before: number, after: number) => (p: Program) => {
  for (const byte of ['a', 'b']) {
    const x = p.loadAll(`from_${byte}`, 0, 8, before);
    p.storeAll(`to_${byte}`, 0, p.apply(libraryCircuit(circuit), x), after);
  }
};

const BYTES = '(vec to_a[8], const vec from_a[8], vec to_b[8], const vec from_b[8])';
const COLUMN = '(vec to[32], const vec from[32], const vec k[32])';

export default header(
  'aes',
  defineMask('BYTE_MASK', BigInt(MASK)),
  straightLineFunction(`void substitute_two${BYTES}`, substitute('aes-sbox-without-nots', 0, MASK)),
  straightLineFunction(`void unsubstitute_two${BYTES}`, substitute('aes-sbox-inverse', MASK, 0)),
  straightLineFunction(`void mix_and_add_key${COLUMN}`, (p) =>
    storeColumn(p, keyed(p, mix(p, loadColumn(p, 'from', MASK))), 0),
  ),
  straightLineFunction(`void add_key_and_unmix${COLUMN}`, (p) =>
    storeColumn(p, unmix(p, keyed(p, loadColumn(p, 'from', 0))), MASK),
  ),
);
