/** Simulated annealing on the order of a program's gates. */
import type { Random } from '../../model/random.ts';
import type { Program, Value } from './program.ts';

export const writtenOrder = ({ values }: Program): number[] =>
  values.flatMap(({ op }, at) => (op === 'load' ? [] : [at]));

/** Each gate when a store first needs it. */
export function lazyOrder({ values, results }: Program): number[] {
  const order = new Set<number>();
  function need(at: number): void {
    if (order.has(at) || values[at].op === 'load') return;
    values[at].args.forEach(need);
    order.add(at);
  }
  results.forEach(need);
  return [...order];
}

export interface Annealing {
  readonly steps: number;
  /** How much dearer a step may be, and still be taken one time in e: at first, and at last. */
  readonly heat: readonly [number, number];
  readonly random: Random;
  /** How much dearer than the present order this one is. It is told when one is taken. */
  dearer(trial: Int32Array): number;
  taken(order: Int32Array): void;
}

/** Gives the order at which it ends. */
export function anneal(
  values: readonly Value[],
  start: readonly number[],
  { steps, heat: [hot, cold], random, dearer, taken }: Annealing,
): number[] {
  const operands = values.map(({ args }) => args);
  const readers = values.map((_, at) => start.filter((gate) => operands[gate].includes(at)));
  const carriedIn = new Int32Array(values.length);
  let [order, trial] = [Int32Array.from(start), Int32Array.from(start)];

  /** Moves a gate some places on or back, and with it each gate on the way that must stay beyond it. */
  function move(step: number): void {
    const [from, way] = [random.below(order.length), random.below(2) ? 1 : -1];
    const end = from + way * (2 + random.below(2 << random.below(6)));
    const carried = [order[from]];
    carriedIn[order[from]] = step;
    trial.set(order);
    let to = from;
    for (let at = from + way; at !== end && at >= 0 && at < order.length; at += way) {
      const gate = order[at];
      if ((way > 0 ? operands : readers)[gate].some((other) => carriedIn[other] === step)) {
        carriedIn[gate] = step;
        carried.push(gate);
      } else {
        trial[to] = gate;
        to += way;
      }
    }
    carried.forEach((gate, i) => (trial[to + way * i] = gate));
  }

  for (let step = 1; step <= steps; step++) {
    move(step);
    const temperature = hot * (cold / hot) ** (step / steps);
    if (random.below(2 ** 32) / 2 ** 32 >= Math.exp(-dearer(trial) / temperature)) continue;
    [order, trial] = [trial, order];
    taken(order);
  }
  return [...order];
}
