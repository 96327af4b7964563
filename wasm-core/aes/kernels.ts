import { family, TUNED } from '../kernel-entry.ts';

export default family(
  {
    table: 'The designers’ four tables: S-box and matrix in 16 look-ups a round.',
    'fixslice-word': {
      technique: 'word',
      lanes: 2,
      idea: 'No ShiftRows: the rows drift, MixColumns follows them, and after four rounds they are back.',
    },
    'bitslice-8':
      'A register for each bit of a byte: the S-box is a circuit, and MixColumns rotates lanes.',
    'bitslice-128':
      'A register for each bit of the state: ShiftRows and MixColumns only choose which to read.',
    'bitslice-128-tuned': TUNED,
  },
  {
    'bitslice-8': { keys: 260, batch: 260 },
    'bitslice-128-tuned': { keys: 2000, batch: 2900 },
  },
);
