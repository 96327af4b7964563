/** Hex text of any length as bytes, a piece at a time, by the product's one hex parser. */
import { LabError } from '../model/errors.ts';
import { hexDigits } from '../model/hex.ts';
import { encodingOf, KiB, MiB } from '../model/text.ts';
import type { Input } from './files.ts';

const PIECE = 64 * KiB;
const MAX_COMMENT = MiB;

/** Comments, whole; and as the group, one that is still open where the text ends. */
const COMMENTS = /\/\*[^]*?\*\/|\/\/.*[\r\n]|(\/\*[^]*|\/\/.*$|\/$)/g;

/** Where `text` can be cut without splitting a comment or, if possible, a line or a number. */
function cutOf(text: string): number {
  let [from, to] = [0, text.length];
  for (const comment of text.matchAll(COMMENTS)) {
    if (comment[1]) to = comment.index;
    else from = comment.index + comment[0].length;
  }
  const code = text.slice(from, to);
  const after = (separator: string): number => code.lastIndexOf(separator) + 1;
  const cut = after('\n') || Math.max(after(' '), after(','), after('\\') - 1, 0);
  return from + cut || to;
}

async function* textOf(pieces: Input['pieces']): AsyncIterable<string> {
  let head: Buffer = Buffer.alloc(0);
  let decoder: TextDecoder | undefined;
  for await (const piece of pieces) {
    if (decoder) yield decoder.decode(piece, { stream: true });
    else if ((head = Buffer.concat([head, piece])).length >= KiB) {
      decoder = new TextDecoder(encodingOf(head, true));
      yield decoder.decode(head, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : new TextDecoder(encodingOf(head)).decode(head);
}

export async function* bytesOfHex({ name, pieces }: Input): AsyncIterable<Uint8Array> {
  let text = '';
  let oddDigit = '';
  let [line, isFirst] = [1, true];

  function take(length: number): Uint8Array {
    const piece = text.slice(0, length).replace(/\r+\n?/g, '\n');
    text = text.slice(length);
    try {
      const digits = oddDigit + hexDigits(piece);
      oddDigit = digits.slice(digits.length & ~1);
      return Buffer.from(digits, 'hex');
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      const where = isFirst ? name : `${name}, in the part that starts on line ${line}`;
      throw new LabError(error.code, `${where}: ${error.message}`, { cause: error });
    } finally {
      [line, isFirst] = [line + piece.split('\n').length - 1, false];
    }
  }

  for await (const piece of textOf(pieces)) {
    text += piece;
    if (text.length >= PIECE) yield take(cutOf(text));
    if (text.length > MAX_COMMENT + PIECE) {
      throw new LabError('too-large', `${name}: a comment on line ${line} is longer than 1 MiB`);
    }
  }
  const last = take(text.length);
  if (oddDigit) {
    throw new LabError('hex-length', `${name}: a byte is 2 hex digits; this has an odd number`);
  }
  yield last;
}
