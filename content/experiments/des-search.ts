/** Biham's use for bitslicing: one known block under 128 keys a batch, until one of them fits. */
import { LabError } from '../../model/errors.ts';
import { toHex } from '../../model/hex.ts';
import { seededRandom } from '../../model/random.ts';
import { loadKernel } from '../../wasm-core/index.ts';

export const LANES = 128;
export const UNKNOWN_BITS = { least: 7, most: 24 };
/** Batches that pass to the kernel in one call. */
const BATCHES_A_CALL = 32;

export interface Puzzle {
  /** The key, with zeros for its unknown bits. */
  readonly known: Uint8Array;
  readonly unknownBits: number;
  readonly plaintext: Uint8Array;
  readonly ciphertext: Uint8Array;
}

/** The bottom bit of each key byte is a parity bit that DES ignores, so a byte takes seven. */
function writeGuess(keys: Uint8Array, at: number, known: Uint8Array, guess: number): void {
  for (let i = 7, rest = guess; i >= 0; i--, rest >>= 7)
    keys[at + i] = known[i] | ((rest & 127) << 1);
}

function keyFor(known: Uint8Array, guess: number): Uint8Array {
  const key = new Uint8Array(8);
  writeGuess(key, 0, known, guess);
  return key;
}

/** The ciphertext comes from the reference kernel, and the unknown bits are then forgotten. */
export async function makePuzzle({
  seed,
  unknownBits,
}: {
  seed: number;
  unknownBits: number;
}): Promise<Puzzle> {
  const { least, most } = UNKNOWN_BITS;
  if (!Number.isInteger(unknownBits) || unknownBits < least || unknownBits > most)
    throw new LabError(
      'bad-option',
      `expected ${least} to ${most} unknown bits; got ${unknownBits}`,
    );
  const random = seededRandom(`des/${seed}`);
  const [key, plaintext] = [random.bytes(8), random.bytes(8)];
  const unknown = keyFor(new Uint8Array(8), 2 ** unknownBits - 1);
  const ciphertext = (await loadKernel('des', 'reference')).encrypt({ key, data: plaintext });
  return { known: key.map((byte, i) => byte & ~unknown[i]), unknownBits, plaintext, ciphertext };
}

export interface Find {
  /** Both count from 0. The lane is the lowest seven unknown bits, and the batch is the rest. */
  readonly batch: number;
  readonly lane: number;
  /** The keys of that batch, and what each made of the plaintext, in hex. */
  readonly tried: readonly { key: string; output: string }[];
}

/** `onProgress` hears the share of the keys that has been tried. */
export async function searchKey(
  { known, unknownBits, plaintext, ciphertext }: Puzzle,
  onProgress?: (share: number) => void,
): Promise<Find | undefined> {
  const kernel = await loadKernel('des', 'bitslice-128');
  const guesses = 2 ** unknownBits;
  const atOnce = Math.min(guesses, BATCHES_A_CALL * LANES);
  const [keys, out] = [new Uint8Array(8 * atOnce), new Uint8Array(8 * atOnce)];
  const data = keys.map((_, i) => plaintext[i % 8]);
  const hexAt = (bytes: Uint8Array, i: number): string => toHex(bytes.subarray(8 * i, 8 * i + 8));
  for (let first = 0; first < guesses; first += atOnce) {
    for (let i = 0; i < atOnce; i++) writeGuess(keys, 8 * i, known, first + i);
    kernel.encryptMany({ keys, data, out });
    for (let i = 0; i < atOnce; i++) {
      if (out[8 * i] !== ciphertext[0] || hexAt(out, i) !== toHex(ciphertext)) continue;
      const lane = i % LANES;
      const tried = Array.from({ length: LANES }, (_, other) => ({
        key: hexAt(keys, i - lane + other),
        output: hexAt(out, i - lane + other),
      }));
      return { batch: (first + i - lane) / LANES, lane, tried };
    }
    onProgress?.((first + atOnce) / guesses);
  }
  return undefined;
}
