import { kernel, reference, tableKernels, tuned } from '../kernel-entry.ts';

export default [
  reference,
  ...tableKernels('S-box, ShiftRows and matrix'),
  kernel(
    'supersbox',
    'table',
    1,
    'Two rounds in four look-ups, in megabytes of tables that miss the cache.',
    { decrypts: false, marksEvery: 2 },
  ),
  kernel(
    'vperm-2',
    'vperm',
    2,
    'S-box and matrix together, in eight tables that each fit in a register.',
  ),
  kernel(
    'bitslice-16',
    'bitslice',
    16,
    'Two rows to a register: the matrix is four serial steps, taken two at a time.',
  ),
  kernel(
    'bitslice-32',
    'bitslice',
    32,
    'A row to a register: the matrix is only XORs, and ShiftRows only lane shuffles.',
  ),
  kernel(
    'bitslice-128',
    'bitslice',
    128,
    'A register for each bit of the state: a round is nothing but gates.',
  ),
  tuned(),
];
