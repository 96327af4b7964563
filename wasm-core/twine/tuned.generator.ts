/**
 * The rounds of bitslice128_tuned.c. A round makes the next round's even nibbles from this round's
 * and from those of the round before, which the shuffle has since made the odd ones.
 */
import { hasBit, upTo } from '../../model/numbers.ts';
import { defineMask, header, straightLineFunction, type StraightLine } from '../tuning/emit.ts';
import { libraryCircuit } from '../tuning/program.ts';

/** S(1) = 0, so with a 1 in every nibble of the round keys the S-box needs no NOT. */
const KEY_MASK = 0x11111111n;
/** The specification's pi: where each nibble goes. */
const FORWARDS = [5, 0, 1, 4, 7, 12, 3, 8, 13, 6, 9, 2, 15, 10, 11, 14];
const BACKWARDS = upTo(16).map((i) => FORWARDS.indexOf(i));

/** The slices of nibble i, among the eight even or the eight odd ones. */
const slices = (i: number): number[] => upTo(4).map((bit) => 28 - 4 * (i >> 1) + bit);

const round = (name: string, goesTo: number[]): StraightLine =>
  straightLineFunction(
    `void ${name}(vec next[32], const vec even[32], const vec before[32], const vec k[32])`,
    (p) => {
      const sbox = libraryCircuit('twine-sbox-shallow');
      for (const odd of upTo(8).map((j) => 2 * j + 1)) {
        const keyed = slices(odd - 1).map((i) =>
          p.xor(p.load(`even[${i}]`), p.load(`k[${i}]`, hasBit(KEY_MASK, i))),
        );
        const [from, to] = [slices(goesTo.indexOf(odd)), slices(goesTo[odd])];
        p.apply(sbox, keyed).forEach((f, bit) =>
          p.store(`next[${to[bit]}]`, p.xor(f, p.load(`before[${from[bit]}]`))),
        );
      }
    },
  );

export default header(
  'twine',
  defineMask('KEY_MASK', KEY_MASK),
  round('encrypt_round', FORWARDS),
  round('decrypt_round', BACKWARDS),
);
