/** Where each KATAN64 build keeps its state and round key. */
import type { Layout } from '../../../model/layout.ts';
import {
  BYTES_64,
  type Checkpoints,
  roundKey,
  SLICES_64,
  span,
  stateAfter,
} from '../../checkpoints.ts';

const L2_BITS = 39;

const KEY_MASKS: Layout = {
  notation: '~bit[1] -> register(bit) position(* * *)',
  about: 'Each of the two key bits fills a register, so one XOR adds it wherever it is needed.',
  width: 2,
};

/** L2 starts at bit 1 of the first register, and L1 at bit 3 of the sixth. */
const TRIADS: Layout = {
  notation: 'byte[4] bit[3] -> register(byte) position(bit)',
  about: 'L2 is moved up by one place and L1 by three, so no triad lies astride two registers.',
  width: 64,
  map: {
    mask: 0n,
    columns: span(0, 64).map(
      (bit) => 1n << BigInt(bit < L2_BITS ? 1 + bit : 5 * 8 + 3 + (bit - L2_BITS)),
    ),
  },
};

const keyMasks: Checkpoints = {
  round_key: (visit) => ({ ...roundKey(visit), layout: KEY_MASKS, addresses: span(12, 2) }),
};

function inRegisters(layout: Layout, registers: number): Checkpoints {
  const place = { layout, addresses: span(2, registers) };
  return {
    ...keyMasks,
    packed: () => ({ ...stateAfter(0, 'pack'), ...place }),
    shifted: (visit) => ({ ...stateAfter(visit, 'shift'), ...place }),
  };
}

export const bldBst = inRegisters(BYTES_64, 8);
export const threeWay = inRegisters(TRIADS, 9);

const windowAt = (address: number) => ({ layout: SLICES_64, addresses: span(address, 64) });

export const bitslice8: Checkpoints = {
  ...keyMasks,
  packed: (_, { symbol }) => ({ ...stateAfter(0, 'pack'), ...windowAt(symbol('slices')) }),
  shifted: (visit, { pointer }) => ({ ...stateAfter(visit, 'shift'), ...windowAt(pointer('Y')) }),
};
