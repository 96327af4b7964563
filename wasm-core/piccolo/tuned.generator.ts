/** Half a round of bitslice128_tuned.c: that of bitslice128.c without its NOTs. */
import { hasBit, upTo } from '../../model/numbers.ts';
import { defineMask, header, straightLineFunction } from '../tuning/emit.ts';
import { libraryCircuit, type Slice } from '../tuning/program.ts';

/** Without its NOTs, F gives F(x) ^ F(0). The round keys carry F(0) to make up for it. */
const KEY_MASK = 0x55555555n;

export default header(
  'piccolo',
  defineMask('KEY_MASK', KEY_MASK),
  straightLineFunction(
    'void feistel(const vec *high, const vec *low, vec *other_high, vec *other_low, const vec *k)',
    (p) => {
      const [sbox, mix] = ['piccolo-sbox', 'piccolo-mix-shallow'].map(libraryCircuit);
      const place = (word: string, i: number): string =>
        `${word}${i < 8 ? 'low' : 'high'}[${i % 8}]`;
      const nibbles = upTo(4).map((nibble) => upTo(4).map((bit) => 4 * nibble + bit));
      const through = (bits: number[], slice: (i: number) => Slice): Slice[] =>
        p.apply(sbox, bits.map(slice));

      const mixed = p.apply(
        mix,
        nibbles.flatMap((bits) => through(bits, (i) => p.load(place('', i)))),
      );
      for (const bits of nibbles) {
        const f = through(bits, (i) => mixed[i]);
        bits.forEach((i, bit) => {
          const keyed = p.xor(p.load(place('other_', i)), p.load(`k[${i}]`, hasBit(KEY_MASK, i)));
          p.store(place('other_', i), p.xor(keyed, f[bit]));
        });
      }
    },
  ),
);
