import { createCipheriv } from 'node:crypto';
import { expect, it } from 'vitest';
import { seededRandom } from '../../model/random.ts';
import { kernelsOf } from '../catalogue.ts';
import { loadKernel } from '../index.ts';

const cases = kernelsOf('aes-128').flatMap(({ id }) =>
  ['ecb', 'cbc', 'ctr'].map((mode) => [id, mode]),
);

it.each(cases)('%s agrees with node:crypto in %s', async (id, mode) => {
  const kernel = await loadKernel('aes-128', id);
  const { bytes } = seededRandom(`${id} ${mode}`);
  // The counter carries out of its last 32 bits, out of its last 64, and wraps.
  for (const ones of [0, 4, 8, 16]) {
    const [key, data] = [bytes(16), bytes(mode === 'ctr' ? 1001 : 1008)];
    const iv =
      mode === 'ecb'
        ? undefined
        : bytes(16)
            .fill(0xff, 16 - ones)
            .fill(0xf5, 15);
    const expected = createCipheriv(`aes-128-${mode}`, key, iv ?? null).update(data);
    expect(Buffer.from(kernel.encrypt({ key, data, mode, iv }))).toEqual(expected);
    expect(kernel.decrypt({ key, data: expected, mode, iv })).toEqual(data);
  }
});
