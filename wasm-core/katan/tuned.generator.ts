/**
 * Several rounds of KATAN for bitslice128_tuned.c. The plain kernel loads more slices than it has
 * gates. But a slice that one step reads at one tap, a later step reads at another, and many steps
 * do not wait for each other: so they can run in an order that finds it still in a register.
 */
import { upTo } from '../../model/numbers.ts';
import { header, straightLineFunction } from '../tuning/emit.ts';
import type { Program } from '../tuning/program.ts';

/** The steps of a round and the taps, as in katan.h, and the rounds that run together. */
const VARIANTS = {
  32: { steps: 1, l1: [12, 7, 8, 5, 3], l2: [18, 7, 12, 10, 8, 3], rounds: 12 },
  48: { steps: 2, l1: [18, 12, 15, 7, 6], l2: [28, 19, 21, 13, 15, 6], rounds: 12 },
  64: { steps: 3, l1: [24, 15, 20, 11, 9], l2: [38, 25, 33, 21, 14, 9], rounds: 6 },
};
type Variant = (typeof VARIANTS)[32];

/** The arrays are passed at the windows' lowest position. */
function rounds(p: Program, variant: Variant, inverse: boolean): void {
  const steps = upTo(variant.steps * variant.rounds);
  for (const step of inverse ? steps.reverse() : steps) {
    const [bottom, round] = [steps.length - step, Math.floor(step / variant.steps)];
    for (const [own, other] of [['l1', 'l2'] as const, ['l2', 'l1'] as const]) {
      const [top, ...taps] = variant[own].map((tap) => `${own}[${bottom + tap}]`);
      const fed = `${other}[${bottom - 1}]`;
      const key = `k[${2 * round + Number(own === 'l2')}]`;
      const [a, b, c, d, e, f, g] = [key, inverse ? fed : top, ...taps, `irregular[${round}]`]
        .slice(0, 7)
        .map((place) => p.load(place));
      const linear = p.xor(p.xor(a, b), c);
      p.store(inverse ? top : fed, p.xor(p.xor(linear, p.and(d, e)), p.and(f, g)));
    }
  }
}

const PARAMETERS = '(vec l1[], vec l2[], const vec k[], const vec irregular[])';

export default header(
  'katan',
  ...Object.entries(VARIANTS).flatMap(([bits, variant]) => [
    `enum { TOGETHER_${bits} = ${variant.rounds} };`,
    straightLineFunction(`void encrypt_${bits}${PARAMETERS}`, (p) => rounds(p, variant, false)),
    straightLineFunction(`void decrypt_${bits}${PARAMETERS}`, (p) => rounds(p, variant, true)),
  ]),
);
