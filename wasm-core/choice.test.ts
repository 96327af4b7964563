import { describe, expect, it } from 'vitest';
import { concatBytes } from '../model/bytes.ts';
import { findCipher } from '../model/ciphers.ts';
import { modesOf } from '../model/modes.ts';
import { seededRandom } from '../model/random.ts';
import { alternativesFor, builtIn, loadKernel } from './built-in.ts';
import { findKernel } from './catalogue.ts';
import { Engine } from './engine.ts';
import { loadModule } from './kernel-source.ts';
import { kernelOn } from './kernel.ts';
import { everyCipher } from './testing/every-kernel.ts';

const { bytes } = seededRandom('choice');
const same = (a, b) => expect(Buffer.compare(a, b)).toBe(0);

/** The kernel that `loadKernel(cipher)` gives, and a list of what it has run since last asked. */
async function spied(cipher) {
  const [source, alternatives] = [builtIn(cipher), alternativesFor(cipher)];
  const { exports } = await WebAssembly.instantiate(await loadModule(source, 'fast'));
  const calls = [];
  function run(address, ...rest) {
    const { info } = alternatives.find((each) => engine.addressOf(each.source) === address).source;
    calls.push(rest.at(-1) ? `${info.id}, keyed` : info.id);
    exports.run(address, ...rest);
  }
  const engine = new Engine({ exports: { ...exports, run } });
  return [kernelOn(engine, source, alternatives), () => calls.splice(0)];
}

it.each([
  ['aes-128', 'ecb', 1, 1, 'bitslice-8'],
  ['aes-128', 'ctr', 1, 64, 'bitslice-8'],
  ['aes-128', 'ctr', 1, 256, 'bitslice-128-tuned'],
  ['aes-128', 'ecb', 8, 1, 'bitslice-8'],
  ['aes-128', 'ecb', 1000, 1, 'bitslice-128-tuned'],
  ['aes-128', 'cbc', 1, 4000, 'bitslice-8'],
  ['aes-128', 'cbc', 128, 20, 'bitslice-128-tuned'],
  ['serpent-128', 'ecb', 1, 1, 'word'],
  ['serpent-128', 'ecb', 1, 128, 'bitslice-8'],
  ['serpent-128', 'ecb', 1, 1024, 'bitslice-128-tuned'],
  ['present-80', 'ecb', 1, 1, 'bitslice-8'],
  ['led-64', 'ecb', 1, 32, 'bitslice-32'],
  ['katan64', 'cbc', 1, 10, 'word'],
])('%s in %s, %i messages of %i blocks: %s', async (cipher, mode, messages, blocks, id) => {
  const { keyBytes, blockBytes } = findCipher(cipher);
  const [kernel, ran] = await spied(cipher);
  const ivs = mode === 'ecb' ? undefined : bytes(messages * blockBytes);
  const [keys, data] = [bytes(messages * keyBytes), bytes(messages * blocks * blockBytes)];
  kernel.encryptMany({ keys, data, mode, ivs });
  expect(ran()).toEqual([id]);
});

it('a stream goes from kernel to kernel, and schedules its key once in each', async () => {
  const [kernel, ran] = await spied('aes-128');
  const stream = kernel.stream({ key: bytes(16) });
  for (const blocks of [1, 1000, 1, 1000]) stream.update(bytes(16 * blocks));
  const [narrow, wide] = ['bitslice-8', 'bitslice-128-tuned'];
  expect(ran()).toEqual([narrow, wide, `${narrow}, keyed`, `${wide}, keyed`]);
  kernel.encrypt({ key: bytes(16), data: bytes(16) });
  stream.update(bytes(16));
  expect(ran()).toEqual([narrow, narrow]);
});

describe.each(everyCipher)('$id', (cipher) => {
  const { id, keyBytes, blockBytes } = cipher;

  it('chooses only among kernels that are constant-time and decrypt', () => {
    const infos = alternativesFor(id).map(({ source }) => source.info);
    expect(infos.filter(({ constantTime, decrypts }) => !constantTime || !decrypts)).toEqual([]);
    if (infos.length > 0) expect(infos).toContain(findKernel(id));
  });

  it.each(modesOf(cipher))('gives in %s what a named kernel does, at any length', async (mode) => {
    const [chosen, named] = [await loadKernel(id), await loadKernel(id, findKernel(id).id)];
    const [key, iv] = [bytes(keyBytes), mode === 'ecb' ? undefined : bytes(blockBytes)];
    const pieces = [1, 700, 2, 30, 9, 700, 30, 1].map((blocks) => bytes(blocks * blockBytes));
    for (const way of ['encrypt', 'decrypt']) {
      for (const data of pieces)
        same(chosen[way]({ key, data, mode, iv }), named[way]({ key, data, mode, iv }));
      const stream = chosen.stream({ key, mode, iv, decrypt: way === 'decrypt' });
      const whole = named[way]({ key, data: concatBytes(pieces), mode, iv });
      same(concatBytes(pieces.map((piece) => stream.update(piece))), whole);
    }
  });
});
