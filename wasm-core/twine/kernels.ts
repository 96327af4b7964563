import { family, TUNED } from '../kernel-entry.ts';

export default family(
  {
    'vperm-2': 'A round is two XORs, one swizzle and two shuffles: the cipher was made for this.',
    'vperm-16':
      'A register for each nibble: the shuffle is a renaming, and the S-box still one swizzle.',
    'bitslice-128':
      'A register for each bit of the state: the shuffle is a renaming, the S-box a circuit.',
    'bitslice-128-tuned': TUNED,
  },
  {
    'vperm-2': { keys: 250, batch: 80 },
    'vperm-16': { keys: 330, batch: 140 },
    'bitslice-128-tuned': { keys: 830, batch: 720 },
  },
);
