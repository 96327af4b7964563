import { swizzlesByRound } from '../../experiments/swizzles.ts';
import { counted, type Facts } from '../lesson.ts';
import { countKernel, perRound } from '../runs.ts';

export const facts: Facts = async () => {
  const present = await countKernel({ cipher: 'present-80', kernel: 'vperm-2' });
  const led = await countKernel({ cipher: 'led-64', kernel: 'vperm-2' });
  const table = await countKernel({ cipher: 'led-64', kernel: 'table-8' });
  return counted('from traces of the kernels', {
    presentSboxes: perRound(present, 'sbox'),
    presentWires: perRound(present, 'linear'),
    swizzles: (await swizzlesByRound('led-64'))[0].length,
    ledRound: perRound(led, 'sbox'),
    tableRound: perRound(table, 'sbox'),
  });
};
