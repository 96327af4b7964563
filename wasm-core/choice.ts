/** How messages share a kernel's lanes, and so which kernel is through with them first. */
import type { Cost } from './kernel-entry.ts';

export interface Load {
  readonly messages: number;
  /** In each message; the last may be partial. */
  readonly blocks: number;
  /** Each block waits for the one before, as in CBC encryption. */
  readonly serial: boolean;
  /** A stream's key is scheduled once for all its pieces, so that is not counted. */
  readonly isPiece?: boolean;
}

export interface Lanes {
  readonly lanes: number;
  /** Its lanes cannot have a key each. */
  readonly sharesKey?: boolean;
}

/**
 * A message of this many batches gets all the lanes to itself. Its own key schedule and its partial
 * last batch then cost less than gathering blocks from many messages would.
 */
const LONG_MESSAGE = 6;

/** The most messages in one batch. */
export const togetherIn = ({ lanes, sharesKey }: Lanes, { blocks, serial }: Load): number =>
  sharesKey || (!serial && blocks >= LONG_MESSAGE * lanes) ? 1 : lanes;

export interface Choice extends Lanes {
  readonly cost: Cost;
}

/** As `run` in core/modes.c does it: a key schedule for each group of messages, and then its batches. */
function timeOf(choice: Choice, load: Load): number {
  const together = Math.min(togetherIn(choice, load), load.messages);
  const share = load.serial ? 1 : Math.floor(choice.lanes / together);
  const { keys, batch } = choice.cost;
  const group = (load.isPiece ? 0 : keys) + Math.ceil(load.blocks / share) * batch;
  return Math.ceil(load.messages / together) * group;
}

/** It goes by lengths alone, which are no secret. */
export function soonestDone<T extends Choice>(choices: readonly T[], load: Load): T {
  let best = choices[0];
  let least = Infinity;
  for (const choice of choices) {
    const time = timeOf(choice, load);
    if (time >= least) continue;
    best = choice;
    least = time;
  }
  return best;
}
