import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { measure } from './analysis.ts';
import { LIBRARY, libraryNetlist } from './testing/examples.ts';
import { brokenClaim } from './verify.ts';

const names = readdirSync(LIBRARY).flatMap((file) => /^(.*)\.net$/.exec(file)?.[1] ?? []);

describe.each(names)('%s', (name) => {
  test('equals its table or matrix on every input', () => {
    const netlist = libraryNetlist(name);
    expect(netlist.table ?? netlist.matrix, 'a table or matrix line').toBeDefined();
    expect(brokenClaim(netlist)).toBeUndefined();
  });

  test('names its source, and needs all its gates', () => {
    const { source, circuit } = libraryNetlist(name);
    expect(source).toBeTruthy();
    expect(measure(circuit).deadGates).toBe(0);
  });
});

test("DES's S-boxes average at most 66 gates", () => {
  const sizes = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (i) => libraryNetlist(`des-s${i}`).circuit.gates.length,
  );
  expect(sizes.reduce((sum, size) => sum + size) / 8).toBeLessThanOrEqual(66);
});
