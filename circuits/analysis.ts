/** What a circuit costs. */
import { propagate, withoutDeadGates, type Circuit } from './circuit.ts';

export interface Measures {
  gates: number;
  /** Gates that are not linear: AND, OR and ANDNOT. They are what masking and MPC pay for. */
  ands: number;
  /** Gates on the longest path from an input to an output. */
  depth: number;
  /** The most values that are held at once, with the gates in their order. */
  registers: number;
  /** Gates that no output depends on. */
  deadGates: number;
}

export function measure(circuit: Circuit): Measures {
  const depths = wireDepths(circuit);
  return {
    gates: circuit.gates.length,
    ands: countAnds(circuit),
    depth: Math.max(...circuit.outputs.map((wire) => depths[wire])),
    registers: Math.max(...liveCounts(circuit)),
    deadGates: circuit.gates.length - withoutDeadGates(circuit).gates.length,
  };
}

export function countAnds({ gates }: Circuit): number {
  return gates.filter(({ op }) => op !== 'xor' && op !== 'not').length;
}

/** For each wire, the gates on the longest path to it. */
export function wireDepths(circuit: Circuit): number[] {
  const next = (a: number, b: number): number => 1 + Math.max(a, b);
  const logic = { and: next, or: next, xor: next, not: next, andnot: next };
  return propagate(circuit, new Array<number>(circuit.inputs).fill(0), logic);
}

/** For each wire, the last gate that reads it: Infinity for an output, -1 if there is none. */
export function lastUses({ inputs, gates, outputs }: Circuit): number[] {
  const last = new Array<number>(inputs + gates.length).fill(-1);
  gates.forEach(({ args }, gate) => args.forEach((wire) => (last[wire] = gate)));
  for (const wire of outputs) last[wire] = Infinity;
  return last;
}

/**
 * How many values are held before the first gate and after each. A result may take the register
 * of an operand that is not needed again.
 */
export function liveCounts(circuit: Circuit): number[] {
  const last = lastUses(circuit);
  let live = last.slice(0, circuit.inputs).filter((use) => use >= 0).length;
  const counts = [live];
  circuit.gates.forEach(({ args }, gate) => {
    live += 1 - new Set(args.filter((wire) => last[wire] === gate)).size;
    counts.push(live);
    if (last[circuit.inputs + gate] < 0) live--;
  });
  return counts;
}
