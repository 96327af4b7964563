import { findCipher } from '../../../model/ciphers.ts';
import { seededRandom } from '../../../model/random.ts';
import type { Step } from '../../../model/trace.ts';
import { loadKernel } from '../../../wasm-core/index.ts';

/** The stages in which a kernel packs a batch of random blocks. */
export async function packingStages(shown: { cipher: string; kernel: string }): Promise<Step[]> {
  const { keyBytes, blockBytes } = findCipher(shown.cipher);
  const kernel = await loadKernel(shown.cipher, shown.kernel);
  const data = seededRandom('home').bytes(kernel.lanes * blockBytes);
  const { runs } = await kernel.trace({ keys: new Uint8Array(keyBytes), data });
  return runs[0].steps.filter(({ phase }) => phase === 'pack');
}
