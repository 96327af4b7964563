import fc from 'fast-check';
import { expect, test } from 'vitest';
import { liveCounts, measure } from './analysis.ts';
import { truthTable } from './circuit.ts';
import { parseNetlist } from './netlist.ts';
import { orderForRegisters } from './order.ts';
import { anyCircuit, libraryNetlist } from './testing/examples.ts';

test("the measures of PRESENT's circuit", () => {
  expect(measure(libraryNetlist('present-sbox').circuit)).toEqual({
    gates: 14,
    ands: 4,
    depth: 8,
    registers: 6,
    deadGates: 0,
  });
});

test('a value is live until its last use, and a dead one for its own gate', () => {
  const { circuit } = parseNetlist('a = x0 & x1; unused = ~a; b = a ^ x0; y0 = b | x1');
  expect(liveCounts(circuit)).toEqual([2, 3, 4, 2, 1]);
  expect(measure(circuit)).toMatchObject({ deadGates: 1, depth: 3 });
});

test('ordering uses each product before it makes the next', () => {
  const { circuit } = parseNetlist(
    'a = x0 & x1; b = x0 | x1; c = x0 ^ x1; d = x0 & ~x1; y0 = a ^ b ^ c ^ d',
  );
  expect(measure(circuit).registers).toBe(5);
  expect(measure(orderForRegisters(circuit)).registers).toBe(4);
});

test('ordering keeps the function, and never needs more registers', () => {
  const keeps = fc.property(anyCircuit, (circuit) => {
    const ordered = orderForRegisters(circuit);
    expect(truthTable(ordered)).toEqual(truthTable(circuit));
    expect(measure(ordered).registers).toBeLessThanOrEqual(measure(circuit).registers);
  });
  fc.assert(keeps, { seed: 7, numRuns: 200 });
});
