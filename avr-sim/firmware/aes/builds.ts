/** The AES builds, and where each keeps its state and round keys. */
import type { Layout } from '../../../model/layout.ts';
import { upTo } from '../../../model/numbers.ts';
import { type Checkpoints, roundKey, span, stateAfter } from '../../checkpoints.ts';
import { Z } from '../../chips/chip.ts';
import type { BuildEntry } from '../entry.ts';

const LAST_ROUND = 10;
/** The order in which key_sbox_and_shift takes the bytes. */
const ORDER = [0, 4, 8, 12, 1, 5, 9, 13, 2, 10, 6, 14, 15, 11, 7, 3];

const BYTES: Layout = {
  notation: '~byte[4] bit[3] -> register(byte) position(bit)',
  about: 'The value as it is, a byte to a register, first byte first.',
  width: 128,
};
const THROUGH_ZL: Layout = {
  ...BYTES,
  about: 'Byte by byte in the register ZL, as the index of its look-up.',
};

const inRegisters = { layout: BYTES, addresses: span(0, 16) };

const table: Checkpoints = {
  round_key: (visit) => ({ ...roundKey(visit), ...inRegisters }),
  packed: () => ({ ...stateAfter(0, 'pack'), ...inRegisters }),
  keyed: (visit) => ({
    ...stateAfter(Math.floor(visit / 16), 'key'),
    layout: THROUGH_ZL,
    addresses: [Z],
    first: ORDER[visit % 16],
  }),
  shifted: (visit) => ({ ...stateAfter(visit + 1, 'sbox', 'shift'), ...inRegisters }),
  mixed: (visit) => ({ ...stateAfter(visit + 1, 'mix'), ...inRegisters }),
  finished: () => ({ ...stateAfter(LAST_ROUND, 'key'), ...inRegisters }),
};

const SLICES: Layout = {
  notation: 'block[3] ~byte[4] bit[3] -> register(byte bit) position(block)',
  about: 'A byte of SRAM holds the same bit of all 8 blocks.',
  width: 128,
};
const SHIFTED: Layout = {
  ...SLICES,
  about: 'No slice has moved: ShiftRows is only the order of the addresses that are read next.',
};
const BLOCKS: Layout = {
  notation: 'block[3] ~byte[4] bit[3] -> register(block byte) position(bit)',
  about: 'Plain bytes again: the last round key is added after the transposition.',
  width: 128,
};

const bufferAt = (address: number, layout = SLICES) => ({ layout, addresses: span(address, 128) });

/** sub_bytes leaves Y just past what it wrote. */
const bitslice: Checkpoints = {
  round_key: (visit, { pointer }) => ({
    ...roundKey(visit),
    layout: { ...BYTES, about: 'The value as it is, in SRAM: all 8 blocks share it.' },
    addresses: span(pointer('Y'), 16),
  }),
  keyed: (_, { symbol }) => ({ ...stateAfter(0, 'key'), ...bufferAt(symbol('slices')) }),
  substituted: (visit, { pointer }) => ({
    ...stateAfter(visit + 1, 'sbox'),
    ...bufferAt(pointer('Y') - 128),
  }),
  shifted: (visit, { pointer }) => ({
    ...stateAfter(visit + 1, 'shift'),
    layout: SHIFTED,
    addresses: upTo(16).flatMap((byte) => span(pointer('Y') - 128 + 8 * ((5 * byte) % 16), 8)),
  }),
  mixed: (visit, { symbol }) => ({
    ...stateAfter(visit + 1, 'mix', 'key'),
    ...bufferAt(symbol('slices')),
  }),
  finished: (_, { symbol }) => ({
    ...stateAfter(LAST_ROUND, 'key'),
    ...bufferAt(symbol('data'), BLOCKS),
  }),
};

export const builds: readonly BuildEntry[] = [
  {
    cipher: 'aes-128',
    id: 'table',
    blocks: 1,
    shows:
      'The yardstick: AES is made of bytes, and with its keys ready it takes the fewest cycles a byte.',
    budget: { cycles: { withoutKeySchedule: 2650 } },
    checkpoints: table,
  },
  {
    cipher: 'aes-128',
    id: 'bitslice',
    blocks: 8,
    shows: 'Eight blocks and no table: no address depends on a secret, at twice the cycles.',
    budget: { cycles: { everything: 6300 } },
    checkpoints: bitslice,
  },
];
