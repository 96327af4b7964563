/**
 * What a program costs x86-64 with its gates in a given order. V8 keeps that order, so it decides
 * how often the registers overflow, and how long a gate waits for the one before.
 */
import type { Value } from './program.ts';

/** Of x86's 16 vector registers, V8 leaves this many to the program without spilling on its own. */
const REGISTERS = 14;
/** The cycles from a store until a load can give the same value to a gate. */
const FORWARDING = 8;
/** A value that is in memory leaves its register for half the price of one that is not. */
const [CLEAN, DIRTY] = [2, 1];
const NEVER = 0x7fff;

/** A rough processor. None of these is true of a real one, and which is nearest depends on the program. */
export interface Model {
  /** The instructions in a cycle, loads and stores included. */
  readonly width: number;
  /** An instruction that waits holds up the one this far behind it. */
  readonly window: number;
  /** The cycles of a gate: one on most processors, and two on a Zen 5. */
  readonly latency: number;
}

export const MODELS: readonly Model[] = [
  { width: 5, window: 2, latency: 1 },
  { width: 6, window: 8, latency: 1 },
  { width: 6, window: 12, latency: 2 },
  { width: 8, window: 24, latency: 1 },
  { width: 6, window: 40, latency: 2 },
];

/** A gate comes with its store. A value with no place is spilled to a spare one, and loaded from there. */
export type Step = readonly [what: 'load' | 'gate' | 'spill', value: number];

/** Gives a function that runs an order and gives its time, in instructions. It notes its steps if asked to. */
export function processorFor(
  values: readonly Value[],
  { width, window, latency } = MODELS[0],
): (order: ArrayLike<number>, steps?: Step[]) => number {
  const table = (entry: (value: Value) => number): Int32Array => Int32Array.from(values, entry);
  const [left, right] = [table(({ args }) => args[0]), table(({ args }) => args.at(-1)!)];
  const isStored = table(({ op, place }) => Number(op !== 'load' && place !== undefined));
  // A place that is written again is no use to the value that it held first.
  const keepsPlace = table((value) =>
    Number(!!value.place && values.findLast(({ place }) => place === value.place) === value),
  );
  const [nextUse, readyAt, storedAt, isInMemory, registerOf, leftAgain, rightAgain, resultAgain] =
    Array.from({ length: 8 }, () => table(() => 0));
  const held = new Int32Array(REGISTERS);
  const started = new Int32Array(window);
  let [now, count, live] = [0, 0, 0];
  let noted: Step[] | undefined;

  /** Gives the time at which the next instruction starts, if its operands are there at `ready`. */
  function start(ready: number): number {
    const slot = count++ % window;
    now = Math.max(now + 1, started[slot]);
    return (started[slot] = Math.max(now, ready));
  }

  function free(value: number): void {
    const last = (held[registerOf[value]] = held[--live]);
    registerOf[last] = registerOf[value];
    registerOf[value] = -1;
  }

  /** If the registers are full, the value that is needed last leaves them (Belady's rule). */
  function hold(value: number, position: number): void {
    if (live === REGISTERS) {
      let [leaving, longest] = [0, -1];
      for (let i = 0; i < live; i++) {
        const wait = (nextUse[held[i]] - position) * (isInMemory[held[i]] ? CLEAN : DIRTY);
        if (wait > longest) [leaving, longest] = [held[i], wait];
      }
      if (!isInMemory[leaving]) {
        noted?.push(['spill', leaving]);
        storedAt[leaving] = start(readyAt[leaving]) + FORWARDING * width;
        isInMemory[leaving] = 1;
      }
      free(leaving);
    }
    held[(registerOf[value] = live++)] = value;
  }

  function fetch(value: number, position: number): void {
    if (registerOf[value] >= 0) return;
    hold(value, position);
    noted?.push(['load', value]);
    readyAt[value] = start(storedAt[value]);
  }

  return (order, steps) => {
    [now, count, live, noted] = [0, 0, 0, steps];
    nextUse.fill(NEVER);
    for (let position = order.length - 1; position >= 0; position--) {
      const gate = order[position];
      resultAgain[gate] = nextUse[gate];
      leftAgain[gate] = nextUse[left[gate]];
      rightAgain[gate] = nextUse[right[gate]];
      nextUse[left[gate]] = nextUse[right[gate]] = position;
    }
    registerOf.fill(-1);
    storedAt.fill(0);
    started.fill(0);
    isInMemory.set(keepsPlace);

    for (let position = 0; position < order.length; position++) {
      const gate = order[position];
      const [a, b] = [left[gate], right[gate]];
      fetch(a, position);
      fetch(b, position);
      nextUse[a] = leftAgain[gate];
      nextUse[b] = rightAgain[gate];
      if (nextUse[a] === NEVER) free(a);
      if (nextUse[b] === NEVER && a !== b) free(b);
      nextUse[gate] = resultAgain[gate];
      hold(gate, position);
      noted?.push(['gate', gate]);
      readyAt[gate] = start(Math.max(readyAt[a], readyAt[b])) + latency * width;
      if (isStored[gate]) storedAt[gate] = start(readyAt[gate]) + FORWARDING * width;
      if (nextUse[gate] === NEVER) free(gate);
    }
    // An instruction more costs even where the processor would have waited.
    return (count + Math.max(now, ...started)) / 2;
  };
}

/** The steps do not depend on the model. */
export function stepsOf(values: readonly Value[], order: ArrayLike<number>): Step[] {
  const steps: Step[] = [];
  processorFor(values)(order, steps);
  return steps;
}
