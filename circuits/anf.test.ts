import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anfNetlist } from './anf.ts';
import { truthTable } from './circuit.ts';
import { parseNetlist } from './netlist.ts';
import { anyTable, PRESENT } from './testing/examples.ts';

test("the lowest bit of PRESENT's S-box is quadratic", () => {
  expect(anfNetlist(PRESENT)).toContain('y0 = x0 ^ x2 ^ x3 ^ x1 & x2\n');
});

test('the normal form of any table is a netlist for it', () => {
  const isRight = fc.property(anyTable, (table) => {
    expect(truthTable(parseNetlist(anfNetlist(table)).circuit)).toEqual(table);
  });
  fc.assert(isRight, { seed: 8, numRuns: 30 });
});
