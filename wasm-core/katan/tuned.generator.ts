/**
 * Three rounds of KATAN64 for bitslice128_tuned.c. The plain kernel loads more slices than it has
 * gates. But a slice that one step reads at one tap, the step four or five later reads at another,
 * and no tap is nearer than nine steps: so nine steps run in an order that finds it still in a register.
 */
import { header, straightLineFunction } from '../tuning/emit.ts';
import type { Program, Slice } from '../tuning/program.ts';

const X = [24, 15, 20, 11, 9];
const Y = [38, 25, 33, 21, 14, 9];
/**
 * Found by local search, for the fewest loads: 73 in place of 126. Decryption needs the result of
 * the step four (L1) or five (L2) before, which these orders respect.
 */
const A_ORDER = [3, 1, 5, 7, 0, 4, 2, 8, 6];
const B_ORDER = [0, 5, 1, 6, 2, 7, 3, 8, 4];
/** The slices that stay in registers. */
const KEPT = 10;

/** What one feedback reads and writes. The arrays are passed at the windows' lowest position. */
function feedback(
  own: string,
  other: string,
  taps: number[],
  step: number,
  inverse: boolean,
): { reads: string[]; writes: string } {
  const bottom = inverse ? step + 1 : 9 - step;
  const round = inverse ? 2 - Math.floor(step / 3) : Math.floor(step / 3);
  const [top, second, third, fourth, fifth, sixth = `irregular[${round}]`] = taps.map(
    (tap) => `${own}[${bottom + tap}]`,
  );
  const fed = `${other}[${bottom - 1}]`;
  const key = `k[${2 * round + Number(own === 'l2')}]`;
  return {
    reads: [inverse ? fed : top, key, second, third, fourth, fifth, sixth],
    writes: inverse ? top : fed,
  };
}

function threeRounds(p: Program, inverse: boolean): void {
  const feedbacks = [
    ...A_ORDER.map((step) => feedback('l1', 'l2', X, step, inverse)),
    ...B_ORDER.map((step) => feedback('l2', 'l1', Y, step, inverse)),
  ];
  // When the registers are full, the slice that is needed last goes (Belady's rule).
  const future = feedbacks.flatMap(({ reads }) => reads);
  const wait = (place: string): number =>
    future.includes(place) ? future.indexOf(place) : future.length;
  const held = new Map<string, Slice>();
  const keep = (place: string, slice: Slice): Slice => {
    held.set(place, slice);
    if (held.size > KEPT)
      held.delete([...held.keys()].reduce((a, b) => (wait(b) > wait(a) ? b : a)));
    return slice;
  };
  const next = (): Slice => {
    const place = future.shift()!;
    return keep(place, held.get(place) ?? p.load(place));
  };
  for (const { writes } of feedbacks) {
    const linear = p.xor(p.xor(next(), next()), next());
    const sum = p.xor(p.xor(linear, p.and(next(), next())), p.and(next(), next()));
    p.store(writes, keep(writes, sum));
  }
}

const PARAMETERS = '(vec l1[], vec l2[], const vec k[6], const vec irregular[3])';
const IN_THIS_ORDER = { window: 1, registers: 0 };

export default header(
  'katan/tuned.generator.ts',
  straightLineFunction(
    `void encrypt_three${PARAMETERS}`,
    (p) => threeRounds(p, false),
    IN_THIS_ORDER,
  ),
  straightLineFunction(
    `void decrypt_three${PARAMETERS}`,
    (p) => threeRounds(p, true),
    IN_THIS_ORDER,
  ),
);
