/**
 * The rounds of bitslice128_tuned.c, two at a time and without their NOTs. Four neighbouring S-boxes
 * feed just four of the next round, so those 16 slices go through both rounds in registers.
 */
import { hasBit, upTo } from '../../model/numbers.ts';
import { defineMask, header, straightLineFunction, type StraightLine } from '../tuning/emit.ts';
import { libraryCircuit, not, type Program, type Slice } from '../tuning/program.ts';

/**
 * The slices of each nibble that are kept inverted. Without its NOT the S-box turns the mask m into
 * S(m): 0 into 1, and 4 into 6. Either way the two differ just where V goes in, so an inverted V
 * brings the mask back.
 */
const MASKS = { 64: 0n, 128: 4n };
type Size = keyof typeof MASKS;

const destination = (i: number, n: Size): number =>
  4 * (i >> 4) + (n / 4) * ((3 * ((i >> 2) & 3) + (i & 3)) & 3) + (i & 3);
const bitsOf = (nibble: number): number[] => upTo(4).map((bit) => 4 * nibble + bit);

/** Slice i, with whatever the first (0) or the second (1) round XORs into it. */
function keyed(p: Program, x: Slice, round: number, i: number, n: Size): Slice {
  const [nibble, half] = [i >> 2, (i & 3) - (n === 64 ? 0 : 1)];
  if (half === 0 || half === 1)
    return p.xor(x, p.load(`k[${round}][${half}][${nibble >> 4}][${nibble & 15}]`, half === 0));
  // The constants slide: the second round's begin one slice before the first's.
  if ((i & 3) === 3 && nibble < 6) return p.xor(x, p.load(`constant[${1 - round + nibble}]`));
  return i === n - 1 ? not(x) : x;
}

function twoRounds(n: Size, inverse: boolean): StraightLine {
  const isInverted = (i: number): boolean => hasBit(MASKS[n], i & 3);
  const sbox = libraryCircuit(inverse ? 'gift-sbox-inverse-shallow' : 'gift-sbox-shallow');
  const name = `${inverse ? 'decrypt' : 'encrypt'}_two_${n}`;
  const parameters = 'vec to[], const vec from[], const vec constant[], const key_parts k[2]';

  function piece(p: Program, group: number): void {
    /** One round of the slices that pass through a nibble's S-box, by their numbers in the state. */
    function through(
      nibble: number,
      round: number,
      read: (i: number) => Slice,
      write: (i: number, x: Slice) => void,
    ): void {
      const [before, after] = [bitsOf(nibble), bitsOf(nibble).map((i) => destination(i, n))];
      if (inverse) {
        const x = after.map((i) => keyed(p, read(i), round, i, n));
        p.apply(sbox, x).forEach((y, bit) => write(before[bit], y));
      } else {
        const x = p.apply(sbox, before.map(read));
        after.forEach((i, bit) => write(i, keyed(p, x[bit], round, i, n)));
      }
    }

    const nibbles = [bitsOf(group), bitsOf(4 * group).map((i) => destination(i, n) >> 2)];
    const [early, late] = inverse ? [1, 0] : [0, 1];
    const between: Slice[] = [];
    for (const nibble of nibbles[early])
      through(
        nibble,
        early,
        (i) => p.load(`from[${i}]`, isInverted(i)),
        (i, x) => (between[i] = x),
      );
    for (const nibble of nibbles[late])
      through(
        nibble,
        late,
        (i) => between[i],
        (i, x) => p.store(`to[${i}]`, x, isInverted(i)),
      );
  }

  const pieces = upTo(n / 16).map((group) => (p: Program) => piece(p, group));
  return straightLineFunction(`void ${name}(${parameters})`, ...pieces);
}

export default header(
  'gift',
  '// For V and for U: where each 16 slices lie.\ntypedef const vec *key_parts[2][2];',
  ...([64, 128] as const).flatMap((n) => [
    defineMask(`NIBBLE_MASK_${n}`, MASKS[n]),
    twoRounds(n, false),
    twoRounds(n, true),
  ]),
);
