/** Code between a case study and its assembly: instructions on any number of values, and loops. */
import type { Instruction } from '../instructions.ts';

/** A value is assigned once. The allocator decides where it lives. */
export type Value = number;

/** An instruction whose targets and sources are values at first, and registers in the end. */
export interface Operation extends Instruction {
  /** The immediate is an offset from this label. Accesses through two labels never overlap. */
  symbol?: string;
  /** For a ULUT, the table of each target. */
  tables?: number[];
  /** A comment for the listing. */
  note?: string;
}

/** Runs `head`, leaves if the two values of `exit` are equal, runs `tail`, and starts again. */
export interface Loop {
  /** `inside` is `initial` on the first pass, and on each later one the `next` of the one before. */
  carried: { initial: Value; inside: Value; next: Value }[];
  head: Block;
  exit: [Value, Value];
  tail: Block;
}

export type Block = (Operation | Loop)[];

/** A line of the listing. */
export type Line = Operation | { label: string };

/** How to get a value that is never computed or saved: a constant, or a word that stays put. */
export type Recipes = ReadonlyMap<Value, Omit<Operation, 'targets'>>;

/** The target of a result that nothing reads. */
export const UNUSED: Value = -1;

export function isLoop(node: Operation | Loop): node is Loop {
  return 'carried' in node;
}

export function operationsOf(block: Block): Operation[] {
  return block.flatMap((node) =>
    isLoop(node) ? operationsOf([...node.head, ...node.tail]) : node,
  );
}
