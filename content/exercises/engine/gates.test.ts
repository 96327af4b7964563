import { expect, test } from 'vitest';
import { truthTable } from '../../../circuits/circuit.ts';
import { checkGates, readCircuit } from './gates.ts';

const ports = { inputs: ['b', 'a'], outputs: ['y'] };

test.each([
  ['y = 1 ^ a ^ b', [1, 0, 0, 1], 2],
  ['y = 0; y ^= a; y ^= a & b', [0, 1, 0, 0], 2],
  ['y = 1; y = b; y ^= 1', [1, 1, 0, 0], 1],
  ['t = a; a = 0; y = t ^ a', [0, 1, 0, 1], 1],
  ['y = a; y = 0', [0, 0, 0, 0], 1],
  ['inputs a b; outputs t; t = b; y = a', [0, 1, 0, 1], 0],
])('%s', (answer, table, gates) => {
  const { circuit } = readCircuit(answer, ports);
  expect([truthTable(circuit), circuit.gates.length]).toEqual([table, gates]);
});

test('a wrong answer gets its first wrong input, and a dear one its cost', () => {
  const task = { ...ports, table: [0, 1, 1, 0], budget: 1 };
  expect(checkGates('y = a | b', task).summary).toBe(
    'Wrong on 1 of the 4 inputs. With b = 1, a = 1, your y is 1 and should be 0.',
  );
  expect(checkGates('y = (a | b) ^ (a & b)', task)).toMatchObject({
    passed: false,
    summary: 'Right on all 4 inputs, but it takes 3 gates and the budget is 1.',
  });
});
