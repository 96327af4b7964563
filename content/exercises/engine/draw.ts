/** Random choices for `draw`. Variants depend on them, so what they take and give must not change. */
import type { Random } from '../../../model/random.ts';

export const upTo = (length: number): number[] => Array.from({ length }, (_, i) => i);

export function oneOf<T>(random: Random, choices: readonly T[]): T {
  return choices[random.below(choices.length)];
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(random.below(left.length), 1)[0]);
}

/** Draws again until the result is a good one. */
export function until<T>(draw: () => T, isGood: (drawn: T) => boolean): T {
  for (;;) {
    const drawn = draw();
    if (isGood(drawn)) return drawn;
  }
}
