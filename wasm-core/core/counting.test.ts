/** Long messages in CTR take another way through the 128-block kernels: counting.h. */
import { createCipheriv } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { concatBytes } from '../../model/bytes.ts';
import { counterAfter } from '../../model/modes.ts';
import { seededRandom } from '../../model/random.ts';
import { secretSources } from '../../tools/judge/constant-time.ts';
import { builtIn, loadKernel } from '../built-in.ts';
import { everyKernel } from '../testing/every-kernel.ts';
import { watchKernel } from '../watch.ts';

const { bytes } = seededRandom('counting');
const wide = everyKernel.filter(([, { lanes }, { keyBytes }]) => lanes === 128 && keyBytes > 0);
const firstDifference = (a, b) => a.findIndex((byte, i) => byte !== b[i]);

/** An IV from which a carry runs through the last `ones` bytes after `blocks` blocks, and no further. */
function carryingAfter(blocks, ones, size) {
  const iv = bytes(size).fill(0xff, size - ones);
  if (ones < size) iv[size - ones - 1] &= 0xfe;
  new DataView(iv.buffer, iv.byteOffset).setUint16(size - 2, 0x10000 - blocks);
  return iv;
}

describe.each(wide)('%s', (_, info, { id, keyBytes, blockBytes: size }) => {
  /** CTR by its definition, on the kernel's ECB, which other tests hold to the reference. */
  function expected(kernel, { key, iv, data }) {
    const counters = Array.from({ length: Math.ceil(data.length / size) }, (_, i) =>
      counterAfter(iv, i),
    );
    const stream = kernel.encrypt({ key, data: concatBytes(counters) });
    return data.map((byte, i) => byte ^ stream[i]);
  }

  it('carries into every byte of the counter, and wraps, within a batch and between two', async () => {
    const kernel = await loadKernel(id, info.id);
    const data = bytes(5 * 128 * size + 3);
    for (let ones = 2; ones <= size; ones++) {
      for (const blocks of [1, 128, 300, 512, 639, 640]) {
        const request = { key: bytes(keyBytes), iv: carryingAfter(blocks, ones, size), data };
        const made = kernel.encrypt({ ...request, mode: 'ctr' });
        expect(firstDifference(made, expected(kernel, request)), `${ones} ${blocks}`).toBe(-1);
      }
    }
  });

  it('counts on through more than the buffer holds', async () => {
    const kernel = await loadKernel(id, info.id);
    const [key, iv, data] = [bytes(keyBytes), carryingAfter(7777, 3, size), bytes(300_001)];
    const made = kernel.encrypt({ key, iv, data, mode: 'ctr' });
    expect(firstDifference(made, expected(kernel, { key, iv, data }))).toBe(-1);
  });

  it('shows nothing of the counter, however far it carries', async () => {
    const kernel = await watchKernel(builtIn(id, info.id));
    const view = (secret) => {
      const [keys, ivs, data] = [keyBytes, size, 5 * 128 * size].map(secret);
      return kernel.run({ keys, ivs, data, mode: 'ctr' }).seen;
    };
    view(bytes); // builds what is built on first use
    expect(new Set(secretSources(2).map(view)).size).toBe(1);
  });
});

it.each([128, 192, 256])('AES-%i in CTR is OpenSSL’s', async (bits) => {
  const [key, iv, data] = [bytes(bits / 8), carryingAfter(9000, 9, 16), bytes(400_005)];
  const made = (await loadKernel(`aes-${bits}`)).encrypt({ key, iv, data, mode: 'ctr' });
  expect(firstDifference(made, createCipheriv(`aes-${bits}-ctr`, key, iv).update(data))).toBe(-1);
});
