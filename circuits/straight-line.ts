/** A circuit as the body of a C or JavaScript function from the array `x` to the array `y`. */
import type { Circuit, Op } from './circuit.ts';
import { distinctNames } from './lower.ts';

/** One letter, with or without a number, is a keyword in neither language; the arrays are taken. */
const SAFE_NAME = /^(?![xy]$)([a-z]|tmp|temp)\d*(_\d+)?$/i;

/** One statement a gate. All stores come last, so `y` may be `x`. */
export function straightLine(
  circuit: Circuit,
  wireNames: readonly string[],
  declaration: string,
  expression: (op: Op, args: string[]) => string,
): string[] {
  const { inputs, gates, outputs } = circuit;
  const names = distinctNames(wireNames.map((name) => (SAFE_NAME.test(name) ? name : `w_${name}`)));
  const read = (wire: number): string => (wire < inputs ? `x[${wire}]` : names[wire]);
  const passedThrough = [...new Set(outputs)].filter((wire) => wire < inputs);
  return [
    ...gates.map(
      ({ op, args }, i) =>
        `${declaration} ${names[inputs + i]} = ${expression(op, args.map(read))};`,
    ),
    ...passedThrough.map((wire) => `${declaration} ${names[wire]} = ${read(wire)};`),
    ...outputs.map((wire, i) => `y[${i}] = ${names[wire]};`),
  ];
}
