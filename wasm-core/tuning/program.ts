/**
 * A piece of a round of a 128-block kernel as a graph of loads, gates and stores, for a generator to build.
 *
 * A NOT costs x86 two instructions, and here it costs none: a slice remembers whether its register
 * holds it inverted, and each gate picks the operation that suits its operands (De Morgan's laws).
 * What is left over at the stores is a constant mask, which a kernel folds into its round keys or
 * keeps on its state.
 */
import { readFileSync } from 'node:fs';
import { propagate, type Op } from '../../circuits/circuit.ts';
import { parseNetlist, type Netlist } from '../../circuits/netlist.ts';
import { cached } from '../../model/lists.ts';
import { hasBit, upTo } from '../../model/numbers.ts';

export interface Value {
  readonly op: Op | 'load';
  /** The numbers of earlier values. */
  readonly args: readonly number[];
  /** As a C expression: where a load reads it, or where a gate's result is stored, if it is. */
  place?: string;
}

export interface Slice {
  readonly at: number;
  readonly inverted: boolean;
}

export function libraryCircuit(name: string): Netlist {
  const file = new URL(`../../circuits/library/${name}.net`, import.meta.url);
  return parseNetlist(readFileSync(file, 'utf8'));
}

/** The circuits `name-a`, `name-b` and `name-c`, for `applyBest`. */
export const libraryVariants = (name: string): Netlist[] =>
  [...'abc'].map((letter) => libraryCircuit(`${name}-${letter}`));

export const not = ({ at, inverted }: Slice): Slice => ({ at, inverted: !inverted });

export class Program {
  readonly values: Value[] = [];
  /** The values that are stored, in the order of the calls. */
  readonly results: number[] = [];
  /** What each place holds by now. */
  readonly #held = new Map<string, Slice>();

  #add(op: Value['op'], args: number[], inverted = false, place?: string): Slice {
    return { at: this.values.push({ op, args, place }) - 1, inverted };
  }

  /** `inverted` says how the slice lies in memory. */
  load(place: string, inverted = false): Slice {
    return cached(this.#held, place, () => this.#add('load', [], inverted, place));
  }

  /** `inverted` says how it must lie in memory. Only if it is held otherwise does a NOT remain. */
  store(place: string, slice: Slice, inverted = false): void {
    const kept = slice.inverted === inverted ? slice : this.#add('not', [slice.at], inverted);
    const value = this.values[kept.at];
    if (value.place) throw new Error(`${place} would be a copy of ${value.place}`);
    value.place = place;
    this.results.push(kept.at);
    this.#held.set(place, kept);
  }

  /** `array[first]` and so on. Bit i of `mask` says that the ith lies inverted. */
  loadAll(array: string, first: number, count: number, mask: number | bigint = 0): Slice[] {
    return upTo(count).map((i) => this.load(`${array}[${first + i}]`, hasBit(BigInt(mask), i)));
  }

  storeAll(
    array: string,
    first: number,
    slices: readonly Slice[],
    mask: number | bigint = 0,
  ): void {
    slices.forEach((slice, i) =>
      this.store(`${array}[${first + i}]`, slice, hasBit(BigInt(mask), i)),
    );
  }

  xorAll(a: readonly Slice[], b: readonly Slice[]): Slice[] {
    return a.map((slice, i) => this.xor(slice, b[i]));
  }

  xor(a: Slice, b: Slice): Slice {
    return this.#add('xor', [a.at, b.at], a.inverted !== b.inverted);
  }

  and(a: Slice, b: Slice): Slice {
    if (a.inverted !== b.inverted)
      return this.#add('andnot', a.inverted ? [b.at, a.at] : [a.at, b.at]);
    return this.#add(a.inverted ? 'or' : 'and', [a.at, b.at], a.inverted);
  }

  /** Inputs and outputs are least significant first. Where no mask can take up the NOTs, keep them. */
  apply(
    { circuit, inputMask = 0, outputMask = 0 }: Netlist,
    inputs: readonly Slice[],
    { keepsNots = false } = {},
  ): Slice[] {
    const masked =
      (mask: number) =>
      (slice: Slice, bit: number): Slice =>
        (mask >> bit) & 1 ? not(slice) : slice;
    const wires = propagate<Slice>(circuit, inputs.map(masked(inputMask)), {
      xor: (a, b) => this.xor(a, b),
      and: (a, b) => this.and(a, b),
      andnot: (a, b) => this.and(a, not(b)),
      or: (a, b) => not(this.and(not(a), not(b))),
      not: (a) => (keepsNots ? this.#add('not', [a.at], a.inverted) : not(a)),
    });
    return circuit.outputs.map((wire) => wires[wire]).map(masked(outputMask));
  }

  /**
   * Of several circuits for one function, the one that needs the fewest andnots on these inputs. V8
   * compiles that operation to a floating-point instruction, which makes a Zen 3 wait a cycle on the
   * way in and another on the way out.
   */
  applyBest(circuits: readonly Netlist[], inputs: readonly Slice[]): Slice[] {
    const andnots = circuits.map((circuit) => {
      const trial = new Program();
      trial.apply(circuit, inputs);
      return trial.values.filter(({ op }) => op === 'andnot').length;
    });
    return this.apply(circuits[andnots.indexOf(Math.min(...andnots))], inputs);
  }
}
