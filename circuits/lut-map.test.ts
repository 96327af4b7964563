import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countingSlice, propagate, WORD_LOGIC, type Circuit } from './circuit.ts';
import { checkCover, coverCost, lookUp, type Cover } from './lut-cover.ts';
import { mapToLuts, MAX_MAPPED_GATES } from './lut-map.ts';
import { parseNetlist } from './netlist.ts';
import { anyCircuit, libraryNetlist } from './testing/examples.ts';

function expectSameFunction(circuit: Circuit, cover: Cover) {
  for (let first = 0; first < 2 ** circuit.inputs; first += 32) {
    const wires = Array.from({ length: circuit.inputs }, (_, bit) => countingSlice(bit, first));
    const expected = propagate(circuit, wires, WORD_LOGIC);
    for (const { inputs, outputs, tables } of cover) {
      const slices = inputs.map((wire) => wires[wire]);
      expect(slices).not.toContain(undefined);
      outputs.forEach((wire, i) => (wires[wire] = lookUp(tables[i], slices)));
    }
    for (const wire of circuit.outputs) expect(wires[wire]).toBe(expected[wire]);
  }
}

describe('mapToLuts', () => {
  test('gives a cover that computes the circuit and passes the check', () => {
    fc.assert(
      fc.property(anyCircuit, fc.constantFrom(0, 1), (circuit, tableCost) => {
        const cover = mapToLuts(circuit, { tableCost });
        expectSameFunction(circuit, cover);
        expect(checkCover(circuit, cover)).toEqual({ ok: true, cover });
      }),
      { numRuns: 60 },
    );
  });

  test('puts a 4-bit S-box into two LUTs', () => {
    const { circuit } = libraryNetlist('present-sbox');
    expect(coverCost(circuit, mapToLuts(circuit))).toEqual({
      gates: 14,
      plainGates: 0,
      luts: 2,
      tables: 4,
    });
  });

  test('leaves gates alone where loading a table costs more than it saves', () => {
    const { circuit } = parseNetlist('y0 = x0 ^ x1; y1 = x2 & x3');
    expect(mapToLuts(circuit)).toHaveLength(1);
    expect(coverCost(circuit, mapToLuts(circuit, { tableCost: 1 })).plainGates).toBe(2);
  });

  test('saves instructions on a DES S-box even when each table serves once', () => {
    const { circuit } = libraryNetlist('des-s1');
    const cover = mapToLuts(circuit, { tableCost: 1 });
    const { gates, tables } = coverCost(circuit, cover);
    expect(cover.length + tables).toBeLessThan(gates);
    expectSameFunction(circuit, cover);
  });

  test('refuses a circuit beyond its limit', () => {
    const gates = Array.from({ length: MAX_MAPPED_GATES + 1 }, (_, i) => ({
      op: 'not' as const,
      args: [i],
    }));
    expect(() => mapToLuts({ inputs: 1, gates, outputs: [1] })).toThrow(/at most 1,000 gates/);
  });
});

describe('checkCover', () => {
  const { circuit, names } = parseNetlist(
    'a = x0 & x1; b = x2 | x3; y0 = a ^ x4; y1 = b ^ x4; y2 = y0 & y1',
  );
  const check = (...groups: string[]) =>
    checkCover(
      circuit,
      groups.map((group) => ({ gates: group.split(' ').map((name) => names.indexOf(name)) })),
      names,
    );

  test('works out the ports, the tables and the order', () => {
    const result = check('y2', 'a y0', 'b y1');
    if (!result.ok) throw new Error(result.problems[0].message);
    expect(result.cover.map(({ tables }) => tables)).toEqual([[0x7878], [0x1e1e], [0x8888]]);
    expectSameFunction(circuit, result.cover);
  });

  test('lets a gate be repeated in another LUT', () => {
    const result = check('a y0 y2', 'b y1', 'a y0');
    expect(result.ok && result.cover.map(({ outputs }) => outputs.length)).toEqual([1, 1, 1]);
  });

  test.each([
    [['a b y0 y1', 'y2'], 'LUT 1 needs 5 inputs (x0, x1, x2, x3, x4); a LUT has 4'],
    [['a b', 'y0 y1 y2'], 'LUT 2 needs 3 outputs (y0, y1, y2); a LUT has 2'],
    [['a y0', 'y1 y2'], 'no LUT computes b'],
    [['a y1', 'b y0', 'y2'], "LUTs 1, 2, 3 wait for one another's outputs"],
    [['x0 a'], 'LUT 1 names x0; expected only gates that it holds'],
  ])('%j: %s', (groups, message) => {
    expect(check(...groups)).toMatchObject({ ok: false, problems: [{ message }] });
  });
});
