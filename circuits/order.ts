/** The order of a circuit's gates decides how many registers, and how many copies, it needs. */
import { seededRandom } from '../model/random.ts';
import { measure } from './analysis.ts';
import { keepGates, withoutDeadGates, type Circuit, type Gate } from './circuit.ts';

/** What it costs to run a gate, given which operands die with it and the values held after it. */
export type GateCost = (gate: Gate, dies: boolean[], live: number) => number;

/** The gates that have run so far. */
interface Prefix {
  /** For each wire, its readers that have yet to run; -1 for a gate that has not run itself. */
  waiting: Int16Array;
  /** Stands for the set of gates: two orders of one set have the same future. */
  key: number;
  live: number;
  cost: number;
  last?: { wire: number; before: Prefix };
}

/** Bounds the beam's width times the square of the gates, and so the time. */
const WORK = 4_000_000;

/**
 * The cheapest order that a beam search finds. For a 4-bit S-box the beam holds every set of
 * gates that can run first, and the order is the cheapest there is.
 */
export function cheapestOrder(original: Circuit, costOf: GateCost): Circuit {
  const circuit = withoutDeadGates(original);
  const { inputs, gates, outputs } = circuit;
  const random = seededRandom('order');
  const keys = gates.map(() => random.below(2 ** 32) * 256 + random.below(256));
  const operands = gates.map(({ args }) => [...new Set(args)]);
  const readers = new Int16Array(inputs + gates.length);
  for (const wire of [...operands.flat(), ...outputs]) readers[wire]++;
  const width = Math.min(2000, Math.ceil(WORK / (gates.length ** 2 + 1)));
  const live = readers.subarray(0, inputs).filter((n) => n > 0).length;
  let beam: Prefix[] = [{ waiting: readers.slice().fill(-1, inputs), key: 0, live, cost: 0 }];

  for (let done = 0; done < gates.length; done++) {
    const next = new Map<number, Required<Omit<Prefix, 'waiting'>>>();
    for (const before of beam) {
      const { waiting } = before;
      gates.forEach((gate, i) => {
        if (waiting[inputs + i] >= 0 || gate.args.some((wire) => waiting[wire] < 0)) return;
        const live = before.live + 1 - operands[i].filter((wire) => waiting[wire] === 1).length;
        const cost =
          before.cost +
          costOf(
            gate,
            gate.args.map((wire) => waiting[wire] === 1),
            live,
          );
        const key = before.key + keys[i];
        if (cost < (next.get(key)?.cost ?? Infinity))
          next.set(key, { key, live, cost, last: { wire: inputs + i, before } });
      });
    }
    const best = [...next.values()].sort((p, q) => p.cost - q.cost || p.live - q.live);
    beam = best.slice(0, width).map((prefix) => {
      const { wire, before } = prefix.last;
      const waiting = before.waiting.slice();
      waiting[wire] = readers[wire];
      for (const operand of operands[wire - inputs]) waiting[operand]--;
      return { ...prefix, waiting };
    });
  }
  const order: number[] = [];
  for (let { last } = beam[0]; last; last = last.before.last) order.push(last.wire);
  return keepGates(circuit, order.reverse());
}

/** The same gates in an order that holds few values at once: never more than before. */
export function orderForRegisters(circuit: Circuit): Circuit {
  // Steep, so that the peak counts above all; a power of two, so that every engine agrees.
  const ordered = cheapestOrder(circuit, (_gate, _dies, live) => 2 ** Math.min(2 * live, 900));
  return measure(ordered).registers <= measure(circuit).registers
    ? ordered
    : withoutDeadGates(circuit);
}
