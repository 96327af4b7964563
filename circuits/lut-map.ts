/** Finds a cheap cover of a circuit by annealing over each wire's cut and its partner in a LUT. */
import { LabError } from '../model/errors.ts';
import { seededRandom, type Random } from '../model/random.ts';
import { count } from '../model/words.ts';
import type { Circuit } from './circuit.ts';
import { lutBetween, runningOrder, type Cover } from './lut-cover.ts';
import { cutsOf, mergeCuts, type Cut } from './lut-cuts.ts';

export const MAX_MAPPED_GATES = 1000;

export interface MapOptions {
  /**
   * What loading one table costs, when a gate or a look-up costs 1. The default, 0, asks for the
   * fewest LUTs. 1 is code that loads its tables for a single use; 1/16, for sixteen.
   */
  tableCost?: number;
}

/** Among covers of one cost, this prefers that with fewer tables. */
const TIE_BREAK = 2 ** -12;
const ALONE = -1;
/** Bounds the steps times the gates, and so the time. */
const WORK = 4_000_000;
const STEPS_PER_GATE = 300;
/** A step that costs this much more is just possible at first, and the margin then shrinks to 0. */
const FIRST_MARGIN = 2.5;

/** For each wire, the place of its cut among its cuts, and the wire that shares its LUT. */
interface Choice {
  cut: Int16Array;
  partner: Int16Array;
}

class Mapping {
  readonly circuit: Circuit;
  readonly cuts: Cut[][];
  readonly tableCost: number;

  constructor(circuit: Circuit, tableCost: number) {
    this.circuit = circuit;
    this.cuts = cutsOf(circuit);
    this.tableCost = tableCost + TIE_BREAK;
  }

  /** Each wire alone, on the cut that is cheapest if a wire's readers share its cost equally. */
  first(): Choice {
    const { inputs, gates, outputs } = this.circuit;
    const readers = new Array<number>(this.cuts.length).fill(0);
    for (const wire of [...gates.flatMap(({ args }) => args), ...outputs]) readers[wire]++;
    const share = readers.map(() => 0);
    const cut = new Int16Array(this.cuts.length);
    for (let wire = inputs; wire < cut.length; wire++) {
      const costs = this.cuts[wire].map((leaves, place) =>
        leaves.reduce((sum, leaf) => sum + share[leaf], place === 0 ? 1 : 1 + this.tableCost),
      );
      cut[wire] = costs.indexOf(Math.min(...costs));
      share[wire] = costs[cut[wire]] / Math.max(1, readers[wire]);
    }
    return { cut, partner: new Int16Array(cut.length).fill(ALONE) };
  }

  /** The wires that must leave a LUT, last first, and their cost. Parts from needless partners. */
  settle({ cut, partner }: Choice): { wires: number[]; cost: number } {
    const needed = new Uint8Array(cut.length);
    for (const wire of this.circuit.outputs) needed[wire] = 1;
    const wires: number[] = [];
    for (let wire = cut.length - 1; wire >= this.circuit.inputs; wire--) {
      if (needed[wire]) {
        wires.push(wire);
        for (const leaf of this.cuts[wire][cut[wire]]) needed[leaf] = 1;
      } else part(partner, wire);
    }
    let cost = 0;
    for (const wire of wires) {
      if (partner[wire] !== ALONE) cost += 0.5 + this.tableCost;
      else cost += cut[wire] === 0 ? 1 : 1 + this.tableCost;
    }
    return { wires, cost };
  }

  /** Two LUTs of two outputs may each wait for the other. */
  canRun({ cut, partner }: Choice, wires: number[]): boolean {
    const [OPEN, DONE] = [1, 2];
    const seen = new Uint8Array(cut.length).fill(DONE, 0, this.circuit.inputs);
    const visit = (wire: number): boolean => {
      if (seen[wire]) return seen[wire] === DONE;
      const other = partner[wire] === ALONE ? wire : partner[wire];
      seen[wire] = seen[other] = OPEN;
      if (!this.cuts[wire][cut[wire]].every(visit)) return false;
      if (!this.cuts[other][cut[other]].every(visit)) return false;
      seen[wire] = seen[other] = DONE;
      return true;
    };
    return wires.every(visit);
  }

  /** Gives one wire another cut, and more often than not a partner. */
  change(from: Choice, wires: number[], random: Random): Choice {
    const [cut, partner] = [from.cut.slice(), from.partner.slice()];
    const wire = wires[random.below(wires.length)];
    part(partner, wire);
    cut[wire] = random.below(this.cuts[wire].length);
    const leaves = this.cuts[wire][cut[wire]];
    const tries = random.below(3) === 0 ? 0 : Math.min(wires.length, 24);
    for (let tried = 0; tried < tries; tried++) {
      const other = wires[random.below(wires.length)];
      const place = random.below(2) ? cut[other] : random.below(this.cuts[other].length);
      const both = other !== wire && mergeCuts(leaves, this.cuts[other][place]);
      if (!both || both.includes(wire) || both.includes(other)) continue;
      part(partner, other);
      [cut[other], partner[other], partner[wire]] = [place, wire, other];
      break;
    }
    return { cut, partner };
  }

  cover(choice: Choice): Cover {
    const { cut, partner } = choice;
    const luts = this.settle(choice)
      .wires.filter((wire) => partner[wire] < wire)
      .reverse()
      .map((wire) => {
        const outputs = partner[wire] === ALONE ? [wire] : [partner[wire], wire];
        const inputs = outputs.map((w) => this.cuts[w][cut[w]]).reduce((a, b) => mergeCuts(a, b)!);
        // One output's leaf may lie inside the other's cone, and hide the leaves behind it.
        const { gates } = lutBetween(this.circuit, inputs, outputs);
        const read = gates.flatMap((w) => this.circuit.gates[w - this.circuit.inputs].args);
        const used = inputs.filter((leaf) => read.includes(leaf));
        return lutBetween(this.circuit, used, outputs);
      });
    return runningOrder(this.circuit, luts).map((place) => luts[place]);
  }
}

function part(partner: Int16Array, wire: number): void {
  if (partner[wire] !== ALONE) partner[partner[wire]] = ALONE;
  partner[wire] = ALONE;
}

export function requireMappable({ gates }: Circuit): void {
  if (gates.length <= MAX_MAPPED_GATES) return;
  const limit = `the LUT mapper takes at most ${count(MAX_MAPPED_GATES, 'gate')}`;
  throw new LabError('too-large', `${limit}; this circuit has ${count(gates.length, 'gate')}`);
}

/** The same circuit and options give the same cover. It is cheap, but not proved the cheapest. */
export function mapToLuts(circuit: Circuit, { tableCost = 0 }: MapOptions = {}): Cover {
  requireMappable(circuit);
  const size = circuit.gates.length;
  const mapping = new Mapping(circuit, tableCost);
  const random = seededRandom('luts');
  const first = mapping.first();
  let now = { choice: first, ...mapping.settle(first) };
  let best = now;
  const steps = now.wires.length === 0 ? 0 : Math.min(STEPS_PER_GATE * size, WORK / size);
  for (let step = 0; step < steps; step++) {
    const choice = mapping.change(now.choice, now.wires, random);
    const next = { choice, ...mapping.settle(choice) };
    // Products alone, where an exponential is usual, so that every engine takes the same steps.
    const luck = random.below(1024) / 1024;
    const margin = FIRST_MARGIN * (1 - step / steps) * luck * luck * luck * luck;
    if (next.cost > now.cost + margin || !mapping.canRun(choice, next.wires)) continue;
    now = next;
    if (now.cost < best.cost) best = now;
  }
  return mapping.cover(best.choice);
}
