/** Benadjila et al.'s cost model (section 5.1): a server, D devices, and B blocks for each. */
import { PHASES, type Phase } from '../../model/trace.ts';
import type { CostParameters } from '../published/benadjila.ts';
import type { Entrant } from './study.ts';
import { phaseTask, type Cost, type Task } from './task.ts';

export interface Point {
  readonly devices: number;
  readonly blocks: number;
  /** In a serial mode a block waits for the one before, so only other devices can fill lanes. */
  readonly serial: boolean;
}

/** The paper's formulas: the average cycles for one block. */
export function cyclesPerBlock(
  p: CostParameters,
  { devices: D, blocks: B, serial }: Point,
): number {
  const batches = serial ? Math.ceil(D / p.P_E) * B : Math.ceil((D * B) / p.P_E);
  const encrypting = batches * p.t_E + Math.ceil(D / p.P_KS) * p.t_KS;
  return encrypting / (D * B) + p.t_pack + p.t_unpack + p.t_packKS / B;
}

/**
 * The paper charges packing for each block that is there. The lab's kernels transpose a whole batch
 * however few of its lanes are in use, so for them packing is part of the cost of a batch.
 */
export function packingWholeBatches(p: CostParameters): CostParameters {
  return {
    ...p,
    t_E: p.t_E + p.P_E * (p.t_pack + p.t_unpack),
    t_KS: p.t_KS + p.P_KS * p.t_packKS,
    ...{ t_pack: 0, t_unpack: 0, t_packKS: 0 },
  };
}

export function phaseTasks({ info }: Entrant, decrypt = false): Task[] {
  return PHASES.map((phase) => phaseTask(info, phase, decrypt));
}

/** From a run that timed the kernel's `phaseTasks`. */
export function measuredParameters(
  costOf: (task: Task) => Cost,
  { info, blockBytes }: Entrant,
): CostParameters {
  const perLane = (phase: Phase): number => costOf(phaseTask(info, phase)).cycles * blockBytes;
  return {
    t_E: perLane('rounds') * info.lanes,
    t_KS: perLane('expand-keys') * info.lanes,
    P_E: info.lanes,
    P_KS: info.lanes,
    t_pack: perLane('pack'),
    t_unpack: perLane('unpack'),
    t_packKS: perLane('pack-keys'),
  };
}
