import fc from 'fast-check';
import { expect, test } from 'vitest';
import { truthTable } from './circuit.ts';
import { multiplexerCircuit, multiplexerTree, pathThrough } from './multiplexer-tree.ts';
import { anyTable } from './testing/examples.ts';

test('pruning drops the inputs that do not matter', () => {
  const secondBit = [0, 0, 1, 1, 0, 0, 1, 1];
  expect(pathThrough(multiplexerTree(secondBit, 0), 6).map(({ first }) => first)).toEqual([
    0, 4, 6, 6,
  ]);
  expect(multiplexerTree(secondBit, 0, { pruned: true })).toMatchObject({
    input: 1,
    size: 8,
    ifZero: { value: 0 },
    ifOne: { value: 1 },
  });
  expect(multiplexerCircuit(secondBit)).toEqual({ inputs: 3, gates: [], outputs: [1] });
});

test('trees and their gates compute the table', () => {
  const isRight = fc.property(anyTable, fc.boolean(), (table, pruned) => {
    const tree = multiplexerTree(table, 1, { pruned });
    expect(table.map((_, x) => pathThrough(tree, x).at(-1).value)).toEqual(
      table.map((y) => (y >> 1) & 1),
    );
    expect(truthTable(multiplexerCircuit(table))).toEqual(table);
  });
  fc.assert(isRight, { seed: 9, numRuns: 40 });
});
