/** The rounds of bitslice128_tuned.c, without their NOTs, and one group of four nibbles at a time. */
import { upTo } from '../../model/numbers.ts';
import { defineMask, header, straightLineFunction, type StraightLine } from '../tuning/emit.ts';
import { libraryCircuit, type Program, type Slice } from '../tuning/program.ts';

const [SBOX, INVERSE] = ['prince-sbox-shallow', 'prince-sbox-inverse-shallow'].map(libraryCircuit);

/** The S-box makes 0 of this. With it in every nibble of the round keys, no NOT is left either way. */
const MASK = SBOX.table!.indexOf(0);

/** Four nibbles, from the left. */
type Group = Slice[][];
const ROWS = upTo(4);
const lowest = (nibble: number): number => 60 - 4 * nibble;
/** ShiftRows multiplies positions by 13, modulo 16. */
const shifted = (nibble: number): number => (13 * nibble) % 16;

/** As `mix_group` in bitslice128.c. */
function mix(p: Program, x: Group, group: number): Group {
  const sums = [p.xorAll(x[0], x[1]), p.xorAll(x[2], x[3])];
  return ROWS.map((row) =>
    upTo(4).map((bit) => {
      const out = (3 - bit - row - Number(group === 1 || group === 2)) & 3;
      return p.xor(x[out ^ 1][bit], sums[1 - (out >> 1)][bit]);
    }),
  );
}

/** A round begins with a key and the S-box, or undoes ShiftRows. It ends in their mirror images. */
function round(signature: string, keyFirst?: string, keyLast?: string): StraightLine {
  const piece = (p: Program, group: number): void => {
    const nibbles = ROWS.map((row) => 4 * group + row);
    const load = (i: number): Slice[] => p.loadAll('from', lowest(i), 4);
    const keyed = (x: Slice[], k: string, i: number): Slice[] =>
      p.xorAll(x, p.loadAll(k, lowest(i), 4, MASK));
    const entering = (i: number): Slice[] =>
      keyFirst ? p.apply(SBOX, keyed(load(i), keyFirst, i)) : load(shifted(i));
    mix(p, nibbles.map(entering), group).forEach((x, row) => {
      const i = nibbles[row];
      if (keyLast) p.storeAll('to', lowest(i), keyed(p.apply(INVERSE, x), keyLast, i));
      else p.storeAll('to', lowest(shifted(i)), x);
    });
  };
  return straightLineFunction(
    signature,
    ...upTo(4).map((group) => (p: Program) => piece(p, group)),
  );
}

const PARAMETERS = 'vec to[64], const vec from[64], const vec k[64]';

export default header(
  'prince',
  defineMask('KEY_MASK', 0x1111111111111111n * BigInt(MASK)),
  round(`void forward_round(${PARAMETERS})`, 'k'),
  round(`void middle(${PARAMETERS}, const vec next[64])`, 'k', 'next'),
  round(`void backward_round(${PARAMETERS})`, undefined, 'k'),
);
