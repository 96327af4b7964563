import { kernel, reference, tuned } from '../kernel-entry.ts';

export default [
  reference,
  kernel(
    'vperm-2',
    'vperm',
    2,
    'A round is two XORs, one swizzle and two shuffles: the cipher was made for this.',
  ),
  kernel(
    'vperm-16',
    'vperm',
    16,
    'A register for each nibble: the shuffle is a renaming, and the S-box still one swizzle.',
  ),
  kernel(
    'bitslice-128',
    'bitslice',
    128,
    'A register for each bit of the state: the shuffle is a renaming, the S-box a circuit.',
  ),
  tuned(),
];
