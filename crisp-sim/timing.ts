/**
 * The timing model. The paper says only "a conventional five-stage pipeline", so this is the
 * textbook one: in order, one instruction a cycle, every result forwarded, no caches, and
 * branches taken to fall through until they execute. Nothing here is fitted to the paper's tables.
 */
import { isLoad, type Instruction } from './instructions.ts';

export const STAGES = ['fetch', 'decode', 'execute', 'memory', 'write'] as const;
export type Stage = (typeof STAGES)[number];

/** The first instruction leaves the pipeline this many cycles late. */
export const FILL_CYCLES = STAGES.length - 1;
/** The instructions fetched while a taken branch is decoded and executed are thrown away. */
export const TAKEN_BRANCH_CYCLES = STAGES.indexOf('execute');

/** A loaded value arrives a stage after a computed one: too late for the very next instruction. */
export function stallsAfter(previous: Instruction | undefined, next: Instruction): boolean {
  return previous !== undefined && isLoad(previous) && next.sources.includes(previous.targets[0]);
}

export interface Cycles {
  instructions: number;
  loadStalls: number;
  branchStalls: number;
  /** Those three and FILL_CYCLES: the cycle in which the latest instruction leaves the pipeline. */
  total: number;
}

/** The cycle, counted from 1, in which an instruction enters each stage. */
export type Passage = Record<Stage, number>;

/** Follows the instructions that a machine executes, and counts their cycles. */
export class Pipeline {
  readonly cycles: Cycles = { instructions: 0, loadStalls: 0, branchStalls: 0, total: 0 };
  private previous?: Instruction;
  private nextFetch = 1;
  private decodeFree = 0;

  issue(instruction: Instruction, taken: boolean): Passage {
    const stall = Number(stallsAfter(this.previous, instruction));
    const fetch = this.nextFetch;
    const decode = Math.max(fetch + 1, this.decodeFree);
    const execute = decode + 1 + stall;
    const passage = { fetch, decode, execute, memory: execute + 1, write: execute + 2 };
    this.cycles.instructions++;
    this.cycles.loadStalls += stall;
    if (fetch > this.decodeFree && this.previous) this.cycles.branchStalls += TAKEN_BRANCH_CYCLES;
    this.cycles.total = passage.write;
    this.previous = instruction;
    this.nextFetch = taken ? execute + 1 : decode;
    this.decodeFree = execute;
    return passage;
  }
}
