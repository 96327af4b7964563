import { family, tables, TUNED, variation } from '../kernel-entry.ts';

export default family(
  {
    ...tables('S-box, ShiftRows and matrix'),
    supersbox: {
      idea: 'Two rounds in four look-ups, in megabytes of tables that miss the cache.',
      technique: 'table',
      decrypts: false,
      marksEvery: 2,
      standing: 'variation',
    },
    'vperm-2': 'S-box and matrix together, in eight tables that each fit in a register.',
    'bitslice-16': 'Two rows to a register: the matrix is four serial steps, taken two at a time.',
    'bitslice-32': variation(
      'A row to a register: the matrix is only XORs, and ShiftRows only lane shuffles.',
    ),
    'bitslice-128': 'A register for each bit of the state: a round is nothing but gates.',
    'bitslice-128-tuned': TUNED,
  },
  {
    'vperm-2': { keys: 40, batch: 190 },
    'bitslice-32': { keys: 60, batch: 550 },
    'bitslice-128-tuned': { keys: 180, batch: 1400 },
  },
);
