/** Streams a file through a kernel, in memory that does not grow with the file. */
import { requireWholeBlocks } from '../model/bytes.ts';
import type { Cipher } from '../model/ciphers.ts';
import { LabError } from '../model/errors.ts';
import { parseBlock, parseKey } from '../model/hex.ts';
import type { Mode } from '../model/modes.ts';
import { sizeInWords } from '../model/text.ts';
import { loadKernel } from '../wasm-core/index.ts';
import { type Input, openInput, writeOutput } from './files.ts';
import { bytesOfHex } from './hex-stream.ts';
import { type ShowProgress, withProgress } from './progress.ts';

export interface CryptOptions {
  readonly cipher: Cipher;
  readonly kernel?: string;
  readonly mode: Mode;
  readonly key: string;
  readonly iv?: string;
  readonly decrypt: boolean;
  readonly output: string;
  readonly hexIn?: boolean;
  readonly hexOut?: boolean;
}

type Pieces = AsyncIterable<Uint8Array>;

function ivOf({ cipher, mode, iv }: CryptOptions): Uint8Array | undefined {
  if (mode === 'ecb' && iv !== undefined) {
    throw new LabError('usage', 'ecb takes no --iv; add --mode cbc or --mode ctr');
  }
  if (mode !== 'ecb' && iv === undefined) {
    throw new LabError('usage', `${mode} needs --iv, of ${2 * cipher.blockBytes} hex digits`);
  }
  return iv === undefined ? undefined : parseBlock(cipher, iv, 'IV');
}

async function* counted({ pieces, size }: Input, show: ShowProgress): Pieces {
  let length = 0;
  for await (const piece of pieces) {
    length += piece.length;
    show(sizeInWords(length), size && length / size);
    yield piece;
  }
}

/**
 * Every piece but the last is whole blocks. Each is held back until the next has come, so a short
 * input of the wrong length is refused before anything is written.
 */
async function* inBlocks(pieces: Pieces, size: number, atEnd: (length: number) => void): Pieces {
  let held: Uint8Array = new Uint8Array();
  let length = 0;
  for await (const piece of pieces) {
    length += piece.length;
    const whole = held.length - (held.length % size);
    if (whole > 0) yield held.subarray(0, whole);
    held = whole === held.length ? piece : Buffer.concat([held.subarray(whole), piece]);
  }
  atEnd(length);
  if (held.length > 0) yield held;
}

export async function cryptFile(path: string, options: CryptOptions): Promise<void> {
  const { cipher, mode, decrypt, output, hexIn, hexOut } = options;
  const [key, iv] = [parseKey(cipher, options.key), ivOf(options)];
  if (output === '-' && process.stdout.isTTY && !hexOut) {
    throw new LabError('usage', 'raw bytes would garble the terminal; add --hex-out or --output');
  }
  const kernel = await loadKernel(cipher.id, options.kernel?.toLowerCase());
  const stream = kernel.stream({ key, mode, iv, decrypt });

  const input = await openInput(path);
  const requireLength = (length: number): void => {
    if (mode !== 'ctr') requireWholeBlocks(cipher, length, `in ${mode} mode, ${input.name}`);
  };
  if (!hexIn && input.size) requireLength(input.size);

  async function* results(show: ShowProgress): AsyncIterable<Uint8Array | string> {
    const pieces = counted(input, show);
    const bytes = hexIn ? bytesOfHex({ ...input, pieces }) : pieces;
    for await (const piece of inBlocks(bytes, cipher.blockBytes, requireLength)) {
      const result = stream.update(piece, piece);
      yield hexOut ? Buffer.from(result).toString('hex') : result;
    }
    if (hexOut) yield '\n';
  }

  // Progress would be drawn into the middle of results that go to the same terminal.
  const isQuiet = output === '-' && process.stdout.isTTY;
  await withProgress((show) => writeOutput(output, results(isQuiet ? () => {} : show)));
}
