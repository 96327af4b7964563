/** All that the explorer traces for one input: one kernel or two, with and without a flipped bit. */
import { findCipher } from '../../model/ciphers.ts';
import type { Step, Trace } from '../../model/trace.ts';
import { loadKernel } from '../../wasm-core/index.ts';
import { withBitFlipped, type BitName } from './bits.ts';
import { findPaths } from './find-paths.ts';
import type { Paths } from './paths.ts';

/** A bit of the input blocks, or of the key, which all lanes share. */
export interface Flip extends BitName {
  readonly kind: 'state' | 'key';
}

export interface Input {
  readonly cipher: string;
  readonly key: Uint8Array;
  readonly data: Uint8Array;
  readonly decrypt: boolean;
}

export interface Request extends Input {
  /** Only the batch that starts at `firstBlock` is traced. */
  readonly batches: readonly { readonly kernel: string; readonly firstBlock: number }[];
  readonly flip?: Flip;
}

export interface Batch {
  readonly firstBlock: number;
  readonly trace: Trace;
  readonly flipped?: readonly Step[];
}

export interface Exploration {
  readonly paths: Paths;
  readonly batches: readonly Batch[];
}

const knownPaths = new Map<string, Paths>();

export async function explore(request: Request): Promise<Exploration> {
  const { cipher, key, data, decrypt, flip } = request;
  const { blockBytes, keyBytes } = findCipher(cipher);
  const name = `${cipher} ${decrypt}`;
  if (!knownPaths.has(name)) knownPaths.set(name, await findPaths(cipher, decrypt));

  const batches: Batch[] = [];
  for (const { kernel: id, firstBlock } of request.batches) {
    const kernel = await loadKernel(cipher, id);
    const [start, end] = [firstBlock * blockBytes, (firstBlock + kernel.lanes) * blockBytes];
    const run = (keys: Uint8Array, all: Uint8Array): Promise<Trace> =>
      kernel.trace({ keys, data: all.subarray(start, end), decrypt });
    const other =
      flip?.kind === 'key'
        ? await run(withBitFlipped(key, keyBytes, { ...flip, block: 0 }), data)
        : flip && (await run(key, withBitFlipped(data, blockBytes, flip)));
    batches.push({ firstBlock, trace: await run(key, data), flipped: other?.runs[0].steps });
  }
  return { paths: knownPaths.get(name)!, batches };
}
