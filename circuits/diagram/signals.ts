/** What a circuit's wires carry. */
import { countingSlice, propagate, WORD_LOGIC, type Circuit } from '../circuit.ts';

/** For each wire its slice: its bit in every lane, where lane x has the input x. */
export function wireSlices(circuit: Circuit): number[][] {
  const lanes = 2 ** circuit.inputs;
  const slices = Array.from({ length: circuit.inputs + circuit.gates.length }, (): number[] => []);
  for (let first = 0; first < lanes; first += 32) {
    const inputs = Array.from({ length: circuit.inputs }, (_, bit) => countingSlice(bit, first));
    propagate(circuit, inputs, WORD_LOGIC).forEach((word, wire) => {
      for (let lane = 0; lane < Math.min(32, lanes); lane++) slices[wire].push((word >>> lane) & 1);
    });
  }
  return slices;
}
