/** Tables and circuits that several test files use. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import type { Circuit, Op } from '../circuit.ts';
import { parseNetlist, type Netlist } from '../netlist.ts';

export { randomPermutation } from '../table.ts';

export const LIBRARY = new URL('../library/', import.meta.url);

export function libraryText(name: string): string {
  return readFileSync(new URL(`${name}.net`, LIBRARY), 'utf8');
}

export function libraryNetlist(name: string): Netlist {
  return parseNetlist(libraryText(name));
}

export const PRESENT = [12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2];

/** Tables of every allowed shape, constant and repeated bits included. */
export const anyTable = fc
  .tuple(fc.integer({ min: 3, max: 8 }), fc.integer({ min: 0, max: 255 }))
  .chain(([inputs, max]) =>
    fc.array(fc.integer({ min: 0, max }), { minLength: 2 ** inputs, maxLength: 2 ** inputs }),
  );

const anyOp = fc.constantFrom<Op>('and', 'or', 'xor', 'not', 'andnot');

/** Circuits with dead gates, repeated operands, and outputs that are inputs or each other. */
export const anyCircuit: fc.Arbitrary<Circuit> = fc
  .tuple(
    fc.integer({ min: 1, max: 6 }),
    fc.array(fc.tuple(anyOp, fc.nat(), fc.nat()), { maxLength: 24, size: 'max' }),
    fc.array(fc.nat(), { minLength: 1, maxLength: 6 }),
  )
  .map(([inputs, gates, outputs]) => ({
    inputs,
    gates: gates.map(([op, a, b], i) => ({
      op,
      args: (op === 'not' ? [a] : [a, b]).map((n) => n % (inputs + i)),
    })),
    outputs: outputs.map((n) => n % (inputs + gates.length)),
  }));
