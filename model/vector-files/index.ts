/** Reads a user's test vectors. The format is told from the contents, never from the file's name. */
import type { Cipher } from '../ciphers.ts';
import { LabError } from '../errors.ts';
import { MiB } from '../text.ts';
import type { Entry } from './entry.ts';
import { ciphersNamedIn, withLabel } from './heading.ts';
import { findJson, readJson } from './json.ts';
import { readLabelled } from './labelled.ts';
import { findHeader, readTable } from './table.ts';
import { type Choices, toVector, type Vector } from './vector.ts';

export type { Choices, Vector } from './vector.ts';

export const MAX_VECTOR_FILE_BYTES = 16 * MiB;

export interface VectorFile {
  readonly vectors: readonly Vector[];
  /** How many vectors name another cipher than the chosen one. */
  readonly leftOut: number;
}

const NO_VECTORS =
  'no vectors found; expected a key, a plaintext and a ciphertext for each, as JSON objects, ' +
  'as CSV under a header row that names them, or as lines such as "KEY = 00112233…"';

function readEntries(text: string, name: string): Entry[] {
  // A name can suggest a cipher and a mode, but not the way in which a result was made.
  const { ciphers, mode } = withLabel({}, name.split(/[/\\]/).pop()!);
  const heading = { ciphers, mode };
  const jsonStart = findJson(text);
  if (jsonStart >= 0) return readJson(text, jsonStart, heading);
  const header = findHeader(text);
  return header ? readTable(text, header, heading) : readLabelled(text, heading);
}

/** From a file that names several ciphers, the chosen one picks its own vectors. */
function entriesFor(cipher: Cipher, entries: Entry[]): Entry[] {
  const namedBy = ({ fields, heading }: Entry): readonly Cipher[] | undefined =>
    fields.has('cipher') ? ciphersNamedIn(fields.get('cipher')!.text) : heading.ciphers;
  if (!entries.some((entry) => namedBy(entry)?.includes(cipher))) return entries;
  return entries.filter((entry) => namedBy(entry)?.includes(cipher) ?? true);
}

/** `text` comes from `decodeText`. One vector that cannot be read refuses the file, by its line. */
export function readVectors(text: string, name: string, choices: Choices = {}): VectorFile {
  try {
    const all = readEntries(text, name);
    if (all.length === 0) throw new LabError('no-vectors', NO_VECTORS);
    const entries = choices.cipher ? entriesFor(choices.cipher, all) : all;
    const vectors = entries.map((entry) => toVector(entry, choices));
    return { vectors, leftOut: all.length - entries.length };
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    throw new LabError(error.code, `${name}: ${error.message}`, { cause: error });
  }
}
