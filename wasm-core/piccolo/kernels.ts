import { family, TUNED, variation } from '../kernel-entry.ts';

export default family(
  {
    'table-8': 'F has two S-box layers, so each byte takes two look-ups in a row.',
    'vperm-2': 'Three tables in registers give S, 2S and 3S, and shuffles finish the matrix.',
    'bitslice-16-rp':
      'Both F functions in four registers; the round permutation is eight shuffles.',
    'bitslice-16': variation(
      'The round permutation is left out, and the matrix’s shuffles make up for it.',
    ),
    'bitslice-128':
      'A register for each bit of the state: F is one circuit, the permutation a renaming.',
    'bitslice-128-tuned': TUNED,
  },
  {
    'vperm-2': { keys: 70, batch: 130 },
    'bitslice-16': { keys: 120, batch: 230 },
    'bitslice-128-tuned': { keys: 540, batch: 800 },
  },
);
