import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { measure } from './analysis.ts';
import { parseNetlist } from './netlist.ts';
import { brokenClaim } from './verify.ts';

const folder = new URL('library/', import.meta.url);
const load = (file) => parseNetlist(readFileSync(new URL(file, folder), 'utf8'));

describe.each(readdirSync(folder).filter((file) => file.endsWith('.net')))('%s', (file) => {
  test('equals its table or matrix on every input', () => {
    const netlist = load(file);
    expect(netlist.table ?? netlist.matrix, 'a table or matrix line').toBeDefined();
    expect(brokenClaim(netlist)).toBeUndefined();
  });

  test('names its source, and needs all its gates', () => {
    const { source, circuit } = load(file);
    expect(source).toBeTruthy();
    expect(measure(circuit).deadGates).toBe(0);
  });
});
