import { findCipher } from '../../../model/ciphers.ts';
import { flipSpread } from '../avalanche.ts';
import { counted, published, type Facts } from '../lesson.ts';
import { referenceValues, valueAfter } from '../runs.ts';

export const facts: Facts = async () => {
  const { id: cipher, rounds } = findCipher('present-80');
  const encrypt = async (block: string): Promise<string> =>
    valueAfter(await referenceValues({ cipher, key: '0'.repeat(20), block }), rounds + 1, 'key');
  const totals = [0, 0];
  for (let bit = 0; bit < 64; bit += 9) {
    const spread = await flipSpread({ bit, rounds: 5 });
    totals[0] += spread[5].state.length;
    totals[1]++;
  }
  return {
    ...published('by Bogdanov et al.', { rounds }),
    ...counted('in runs of the reference kernel', {
      ofZero: await encrypt('0'.repeat(16)),
      ofOne: await encrypt('1'.padStart(16, '0')),
      afterFive: Math.round(totals[0] / totals[1]),
    }),
  };
};
