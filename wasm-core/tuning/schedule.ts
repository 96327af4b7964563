/**
 * Orders a program for the processor. Each gate of a small S-box circuit waits for the one before,
 * and the processor looks only a few dozen instructions ahead for other work. So neighbouring
 * circuits are woven together, as far as the registers allow: V8 keeps the order that it is given.
 */
import type { Instruction } from './program.ts';

export interface Limits {
  /** How far past the first waiting instruction another may be taken from. */
  readonly window: number;
  /** No instruction is taken early if it brings the live values above this. */
  readonly registers: number;
}

/** V8 leaves 14 or 15 of x86's 16 vector registers to the program. */
export const DEFAULT_LIMITS: Limits = { window: 50, registers: 14 };
/** What a Zen 3 gets through, loads and stores included. Every result is ready a cycle later. */
const INSTRUCTIONS_A_CYCLE = 4.5;

/** A list scheduler: always the instruction that can start first. A load goes just before its use. */
export function schedule(program: readonly Instruction[], { window, registers }: Limits): number[] {
  const readers = program.map(() => 0);
  for (const { args } of program) for (const arg of args) readers[arg]++;
  const readyAt: (number | undefined)[] = [];
  const order: number[] = [];
  let live = 0;

  const isLoad = (i: number): boolean => program[i].op === 'load';
  const waiting = (i: number): boolean => readyAt[i] === undefined;
  const start = (i: number): number =>
    Math.max(
      order.length / INSTRUCTIONS_A_CYCLE,
      ...program[i].args.map((arg) => readyAt[arg] ?? 0),
    );
  const growth = (i: number): number => {
    const { op, args } = program[i];
    const dying = args.filter((arg) => readers[arg] === 1).length;
    return args.filter(waiting).length + Number(op !== 'store') - dying;
  };
  const take = (i: number): void => {
    for (const arg of program[i].args) if (waiting(arg)) take(arg);
    live += growth(i);
    readyAt[i] = isLoad(i) ? 0 : start(i) + 1;
    for (const arg of program[i].args) readers[arg]--;
    order.push(i);
  };

  for (let first = 0; first < program.length; first++) {
    while (waiting(first) && !isLoad(first)) {
      let best = first;
      for (let i = first + 1; i < Math.min(program.length, first + window); i++) {
        if (!waiting(i) || isLoad(i) || program[i].args.some((arg) => waiting(arg) && !isLoad(arg)))
          continue;
        if (growth(i) > 0 && live + growth(i) > registers) continue;
        if (start(i) < start(best)) best = i;
      }
      take(best);
    }
  }
  return order;
}
