/**
 * Boyar and Peralta's heuristic for linear layers ("A new combinational logic minimization
 * technique with applications to cryptology", 2010). The distance of an output is the least number
 * of known wires whose XOR it is. Add the XOR of two wires that most lowers the sum of the
 * distances; among equals, the one that leaves them most uneven.
 */
import type { Random } from '../../model/random.ts';
import { addGate, type Circuit } from '../circuit.ts';

/** Distances are tabulated for every vector, which is exact and quick up to this size. */
export const MAX_BOYAR_PERALTA_INPUTS = 16;

/** Row i has a bit set for each input that is XORed into output i. */
export function boyarPeralta(rows: readonly number[], inputs: number, random: Random): Circuit {
  const circuit: Circuit = { inputs, gates: [], outputs: [] };
  const vectors = Array.from({ length: inputs }, (_, bit) => 1 << bit);
  const distance = new Uint8Array(2 ** inputs);
  for (let v = 1; v < distance.length; v++) distance[v] = distance[v >> 1] + (v & 1);

  for (let open; (open = rows.filter((row) => distance[row] > 1)).length > 0;) {
    let [best, bestScore, ties] = [[0, 0], Infinity, 0];
    for (let a = 0; a < vectors.length; a++) {
      for (let b = 0; b < a; b++) {
        const score = scoreOf(vectors[a] ^ vectors[b], open, distance);
        if (score < bestScore) [bestScore, ties] = [score, 0];
        if (score === bestScore && random.below(++ties) === 0) best = [b, a];
      }
    }
    const added = vectors[best[0]] ^ vectors[best[1]];
    vectors[addGate(circuit, 'xor', ...best)] = added;
    for (let v = 0; v < distance.length; v++)
      distance[v] = Math.min(distance[v], distance[v ^ added] + 1);
  }
  circuit.outputs = rows.map((row) => (row ? vectors.indexOf(row) : addGate(circuit, 'xor', 0, 0)));
  return circuit;
}

function scoreOf(candidate: number, open: readonly number[], distance: Uint8Array): number {
  let sum = 0;
  let squares = 0;
  for (const row of open) {
    // An output that is one XOR away is always worth making.
    if (row === candidate) return -1;
    const after = Math.min(distance[row], distance[row ^ candidate] + 1);
    sum += after;
    squares += after * after;
  }
  return sum * 2 ** 16 - squares;
}
