/** A circuit covered with look-up tables of four inputs and two outputs, as CRISP's ULUT has. */
import { count } from '../model/words.ts';
import { countingSlice, WORD_LOGIC, withoutDeadGates, type Circuit } from './circuit.ts';

export const LUT_INPUTS = 4;
export const LUT_OUTPUTS = 2;

/** Some gates that one LUT is to replace. A gate is named by the wire that it drives. */
export interface Group {
  gates: readonly number[];
  /** The wires that it must hand on. Left out, they are those that are needed outside it. */
  outputs?: readonly number[];
}

export interface Lut {
  /** In the circuit's order. A gate may be repeated in several LUTs. */
  gates: number[];
  /** Least significant first. */
  inputs: number[];
  outputs: number[];
  /** One for each output: bit i is the output when the inputs spell i. */
  tables: number[];
}

/** LUTs in an order in which they can run. */
export type Cover = Lut[];

export interface CoverProblem {
  code: 'not-a-gate' | 'too-many-inputs' | 'too-many-outputs' | 'uncovered' | 'cycle';
  message: string;
  /** Places in the list of groups. */
  groups: number[];
  wires: number[];
}

export type CoverCheck = { ok: true; cover: Cover } | { ok: false; problems: CoverProblem[] };

const ascending = (wires: Iterable<number>): number[] => [...new Set(wires)].sort((a, b) => a - b);

/** The LUT that computes `outputs` from `inputs`, which must cut them off from the circuit's. */
export function lutBetween(circuit: Circuit, inputs: number[], outputs: number[]): Lut {
  const slices = new Map(inputs.map((wire, bit) => [wire, countingSlice(bit, 0)]));
  const gates: number[] = [];
  const sliceOf = (wire: number): number => {
    if (!slices.has(wire)) {
      const { op, args } = circuit.gates[wire - circuit.inputs];
      slices.set(wire, WORD_LOGIC[op](sliceOf(args[0]), sliceOf(args.at(-1)!)));
      gates.push(wire);
    }
    return slices.get(wire)!;
  };
  const tables = outputs.map((wire) => sliceOf(wire) & 0xffff);
  return { gates: ascending(gates), inputs, outputs, tables };
}

/** The places of `luts` in an order in which they can run; those that never can are left out. */
export function runningOrder(
  circuit: Circuit,
  luts: readonly Pick<Lut, 'inputs' | 'outputs'>[],
): number[] {
  const known = new Set<number>();
  const isReady = (wire: number): boolean => wire < circuit.inputs || known.has(wire);
  const waiting = [...luts.keys()];
  const order: number[] = [];
  for (;;) {
    const next = waiting.findIndex((place) => luts[place].inputs.every(isReady));
    if (next < 0) return order;
    const [place] = waiting.splice(next, 1);
    luts[place].outputs.forEach((wire) => known.add(wire));
    order.push(place);
  }
}

/**
 * Checks a cover that somebody proposes. Where several groups hold a wire that is needed
 * elsewhere, the first in which nothing else reads it hands it on, or else the first of all.
 * `names` are the wires' names, for the messages.
 */
export function checkCover(
  circuit: Circuit,
  groups: readonly Group[],
  names: readonly string[] = [],
): CoverCheck {
  const problems: CoverProblem[] = [];
  const list = (wires: number[]): string => wires.map((w) => names[w] ?? `wire ${w}`).join(', ');
  const argsOf = (wire: number): number[] | undefined => circuit.gates[wire - circuit.inputs]?.args;

  groups.forEach(({ gates, outputs = [] }, place) => {
    const wires = [
      ...gates.filter((w) => !argsOf(w)),
      ...outputs.filter((w) => !gates.includes(w)),
    ];
    if (wires.length === 0) return;
    const message = `LUT ${place + 1} names ${list(wires)}; expected only gates that it holds`;
    problems.push({ code: 'not-a-gate', message, groups: [place], wires });
  });
  if (problems.length > 0) return { ok: false, problems };

  const luts = groups.map(({ gates, outputs = [] }) => {
    const read = new Set(gates.flatMap((wire) => argsOf(wire)!));
    const inputs = ascending([...read].filter((wire) => !gates.includes(wire)));
    return { gates, read, inputs, outputs: ascending(outputs) };
  });
  const needed = ascending([...circuit.outputs, ...luts.flatMap(({ inputs }) => inputs)]);
  const missing: number[] = [];
  for (const wire of needed.filter((wire) => wire >= circuit.inputs)) {
    const holders = luts.filter(({ gates }) => gates.includes(wire));
    if (holders.length === 0) missing.push(wire);
    else if (!holders.some(({ outputs }) => outputs.includes(wire)))
      (holders.find(({ read }) => !read.has(wire)) ?? holders[0]).outputs.push(wire);
  }

  luts.forEach((lut, place) => {
    for (const [side, most] of [
      ['input', LUT_INPUTS],
      ['output', LUT_OUTPUTS],
    ] as const) {
      const wires = lut[`${side}s`];
      if (wires.length <= most) continue;
      const message = `LUT ${place + 1} needs ${count(wires.length, side)} (${list(wires)}); a LUT has ${most}`;
      problems.push({ code: `too-many-${side}s`, message, groups: [place], wires });
    }
  });
  if (missing.length > 0) {
    const message = `no LUT computes ${list(missing)}`;
    problems.push({ code: 'uncovered', message, groups: [], wires: missing });
  }
  if (problems.length > 0) return { ok: false, problems };

  const order = runningOrder(circuit, luts);
  const stuck = [...luts.keys()].filter((place) => !order.includes(place));
  if (stuck.length > 0) {
    const message = `LUTs ${stuck.map((place) => place + 1).join(', ')} wait for one another's outputs`;
    const wires = stuck.flatMap((place) => luts[place].outputs);
    return { ok: false, problems: [{ code: 'cycle', message, groups: stuck, wires }] };
  }
  const useful = order.map((place) => luts[place]).filter(({ outputs }) => outputs.length > 0);
  const cover = useful.map(({ inputs, outputs }) => lutBetween(circuit, inputs, outputs));
  return { ok: true, cover };
}

/** A LUT that holds one gate is better left as that gate's own instruction. */
export function isPlainGate(lut: Lut): boolean {
  return lut.gates.length === 1;
}

/** Looks up the table in each of 32 lanes. The slices come least significant first. */
export function lookUp(table: number, slices: readonly number[]): number {
  if (slices.length === 0) return -(table & 1) | 0;
  const [top, rest] = [slices.at(-1)!, slices.slice(0, -1)];
  return (top & lookUp(table >> (2 ** rest.length), rest)) | (~top & lookUp(table, rest));
}

export interface CoverCost {
  /** Instructions without LUTs: one for each gate that matters. */
  gates: number;
  plainGates: number;
  /** LUTs of more than one gate. */
  luts: number;
  /** Their tables, each of which has to be loaded. */
  tables: number;
}

export function coverCost(circuit: Circuit, cover: Cover): CoverCost {
  const luts = cover.filter((lut) => !isPlainGate(lut));
  return {
    gates: withoutDeadGates(circuit).gates.length,
    plainGates: cover.length - luts.length,
    luts: luts.length,
    tables: luts.flatMap(({ tables }) => tables).length,
  };
}
