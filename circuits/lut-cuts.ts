/** A cut of a wire is a set of wires from which it can be computed: the inputs of its LUT. */
import type { Circuit } from './circuit.ts';
import { LUT_INPUTS } from './lut-cover.ts';

/** Wires in ascending order. */
export type Cut = number[];

/** Few wires have more cuts than this; the bound keeps the odd circuit quick. */
const MOST_CUTS = 24;

/** The wires of both cuts, if one LUT can read them all. */
export function mergeCuts(a: Cut, b: Cut): Cut | undefined {
  let room = LUT_INPUTS - a.length;
  for (const wire of b) if (!a.includes(wire) && --room < 0) return undefined;
  return [...a, ...b.filter((wire) => !a.includes(wire))].sort((p, q) => p - q);
}

/** For each wire its cuts: first the gate's own operands, then the rest, nearest the inputs first. */
export function cutsOf({ inputs, gates }: Circuit): Cut[][] {
  const cuts: Cut[][] = Array.from({ length: inputs }, () => []);
  for (const { args } of gates) {
    const [left, right] = [args[0], args.at(-1)!].map((wire) => [[wire], ...cuts[wire]]);
    const merged = left.flatMap((a) => right.map((b) => mergeCuts(a, b)));
    const found = new Map(merged.filter((cut) => cut !== undefined).map((cut) => [`${cut}`, cut]));
    const [own, ...rest] = found.values();
    rest.sort((a, b) => a.at(-1)! - b.at(-1)! || a.length - b.length);
    cuts.push([own, ...rest.slice(0, MOST_CUTS - 1)]);
  }
  return cuts;
}
