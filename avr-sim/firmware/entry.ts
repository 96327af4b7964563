/** What a family's builds.ts says about each of its builds. */
import type { Checkpoints } from '../checkpoints.ts';
import { type Cycles, type Phase, PHASES } from '../device/phases.ts';

/** The ways in which papers and budgets count cycles, and the phases that each takes in. */
export const MEASURES = {
  everything: PHASES,
  withoutConversion: ['keySchedule', 'rounds'],
  withoutKeySchedule: ['pack', 'rounds', 'unpack'],
  rounds: ['rounds'],
} as const satisfies Record<string, readonly Phase[]>;
export type Measure = keyof typeof MEASURES;

export function cyclesPerBlock(cycles: Cycles, measure: Measure, blocks: number): number {
  return MEASURES[measure].reduce((sum: number, phase: Phase) => sum + cycles[phase], 0) / blocks;
}

export interface BuildEntry {
  readonly cipher: string;
  /** Also the name of its source: `<family>/<id>.S`. */
  readonly id: string;
  /** How many blocks one run encrypts. */
  readonly blocks: number;
  /** One sentence on what the build shows. */
  readonly shows: string;
  /** Links that name no build open it, and so it cannot change. Else the first bitsliced one does. */
  readonly isUsual?: boolean;
  /** Limits that tests hold it to: cycles a block, and bytes of flash. */
  readonly budget: {
    readonly cycles?: Readonly<Partial<Record<Measure, number>>>;
    readonly flashBytes?: number;
  };
  /** What stands where at each `checkpoint` of the source. */
  readonly checkpoints: Checkpoints;
}
