/** A change to a generator or a circuit can cost speed and stay right. These counts show it. */
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findCipher } from '../../model/ciphers.ts';
import { opcodeAt } from '../../model/operations.ts';
import { generatedFor, originOf } from '../build/sources.ts';
import { kernels, loadKernel } from '../index.ts';
import { everyFamily } from '../testing/every-kernel.ts';
import { readOrders, shapeOf } from './orders.ts';

const TUNED = 'bitslice-128-tuned';

/** In the rounds of one batch: all operations and the andnots among them, and the same decrypting. */
const OPERATIONS = {
  'present-80': [8526, 619, 8571, 684],
  'present-128': [8526, 619, 8571, 684],
  'gift-64': [5586, 28, 5684, 518],
  'gift-128': [15724, 2560, 15904, 3600],
  'led-64': [13552, 512, 13552, 512],
  'led-128': [20272, 768, 20272, 768],
  'piccolo-80': [6964, 600, 6964, 600],
  'piccolo-128': [8620, 744, 8620, 744],
  'twine-80': [6336, 1152, 6336, 1152],
  'twine-128': [6336, 1152, 6336, 1152],
  prince: [4704, 768, 4704, 768],
  katan32: [3045, 0, 3045, 0],
  katan48: [6090, 0, 6090, 0],
  katan64: [9135, 0, 9135, 0],
  des: [7392, 1456, 7392, 1456],
  'serpent-128': [25418, 2432, 25418, 2816],
  'aes-128': [23376, 0, 26816, 0],
  'aes-192': [28112, 0, 32288, 0],
  'aes-256': [32848, 0, 37760, 0],
  'ascon-p12': [20060, 0, 60720, 768],
};

async function operationsOf(cipher, decrypt) {
  const { keyBytes, blockBytes } = findCipher(cipher);
  const request = { keys: new Uint8Array(keyBytes), data: new Uint8Array(blockBytes), decrypt };
  const [{ steps, operations }] = (await (await loadKernel(cipher, TUNED)).trace(request)).runs;
  const all = steps.flatMap((step) => (step.phase === 'rounds' ? [...step.operations] : []));
  return [all.length, all.filter((index) => opcodeAt(operations, index) === 'andnot').length];
}

test.each(kernels.filter(({ id }) => id === TUNED))('$cipher', async ({ cipher }) => {
  const counts = [await operationsOf(cipher, false), await operationsOf(cipher, true)];
  expect(counts.flat()).toEqual(OPERATIONS[cipher]);
});

const generating = everyFamily.filter((family) =>
  existsSync(originOf(`generated/${family}/tuned.h`)),
);

test.each(generating)('%s has an order for each piece, and none left over', async (family) => {
  const [{ programs }, orders] = [await generatedFor(family), readOrders(family)];
  const hint = `run \`npm run tune -- ${family}\``;
  expect(new Set(orders.keys()), hint).toEqual(new Set(programs.map(shapeOf)));
});
