/** Vectors in JSON: objects at any depth, also one a line, with comments or trailing commas. */
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { toHex } from '../hex.ts';
import {
  type Entry,
  faultAt,
  type Field,
  fieldOf,
  lineCounter,
  setField,
  type Value,
} from './entry.ts';
import { type Heading, withLabel, withTitle } from './heading.ts';

const MAX_DEPTH = 32;
const JSON_START = /^[ \t]*(?:\[\s*)*(?:\{\s*["'/}]|\[\s*[{/\]]|\{\s*\w+\s*:)/m;

/** The first line of `text` that opens JSON, as an offset, or -1. A title may come before it. */
export function findJson(text: string): number {
  return text.slice(0, 2000).search(JSON_START);
}

function parse(source: string): Node {
  const errors: ParseError[] = [];
  let tree: Node | undefined;
  try {
    tree = parseTree(source, errors, { allowTrailingComma: true });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw faultAt(1, `this JSON is nested more than ${MAX_DEPTH} deep`);
  }
  // Objects that follow one another without a comma are JSON Lines.
  const fault = errors.find(({ error }) => printParseErrorCode(error) !== 'CommaExpected');
  if (!fault && tree) return tree;
  const cause = fault ? printParseErrorCode(fault.error).replace(/\B[A-Z]/g, ' $&') : 'no value';
  const line = lineCounter(source)(Math.min(fault?.offset ?? 0, source.length - 3));
  throw faultAt(line, `this is not valid JSON (${cause.toLowerCase()})`);
}

const isByte = ({ value }: Node): boolean => Number.isInteger(value) && value >= 0 && value < 256;

/** A string, a list of strings or a list of bytes as text. Anything with more structure has none. */
function textOf(node: Node): string | undefined {
  if (node.type === 'string') return node.value;
  if (node.type !== 'array') return undefined;
  const items = node.children ?? [];
  if (items.every(isByte)) return toHex(Uint8Array.from(items, (item) => item.value));
  if (items.every((item) => item.type === 'string'))
    return items.map((item) => item.value).join(' ');
  return undefined;
}

export function readJson(text: string, start: number, heading: Heading): Entry[] {
  const title = text.slice(0, start);
  // JSON copied from Markdown brings its fences.
  const body = text.slice(start).replace(/^```.*/gm, '');
  const source = `[${title.replace(/./g, '')}${body}\n]`;
  const lineAt = lineCounter(source);
  const entries: Entry[] = [];

  /** A group's fields, such as its cipher or its key, hold for every vector inside it. */
  function visit(node: Node, heading: Heading, shared: Entry['fields'], depth: number): void {
    const line = lineAt(node.offset);
    if (depth > MAX_DEPTH) throw faultAt(line, `this JSON is nested more than ${MAX_DEPTH} deep`);
    if (node.type !== 'object') {
      return node.children?.forEach((item) => visit(item, heading, shared, depth + 1));
    }

    const own = new Map<Field, Value>();
    const inner: [string, Node][] = [];
    for (const property of node.children ?? []) {
      const [{ value: label }, value] = property.children!;
      const text = textOf(value);
      const field = fieldOf(label, text);
      if (field && text !== undefined) setField(own, field, { text, line: lineAt(value.offset) });
      else if (value.children) inner.push([label, value]);
      else if (field && value.type === 'number') {
        throw faultAt(line, `"${label}" is a number; expected hex in quotes, or a list of bytes`);
      } else if (text && /^(name|title|description|comment|test_?type)$/i.test(label)) {
        heading = withTitle(heading, text);
      }
    }

    const fields = new Map([...shared, ...own]);
    const before = entries.length;
    const isVector = own.has('plaintext') && own.has('ciphertext');
    if (isVector) entries.push({ line, heading, fields });
    for (const [label, value] of inner) {
      visit(value, withLabel(heading, label), isVector ? shared : fields, depth + 1);
    }
    // What has part of a vector and no vector inside is passed on, to be completed or refused.
    const isPart = (['key', 'plaintext', 'ciphertext'] as const).some((field) => own.has(field));
    if (isPart && entries.length === before) entries.push({ line, heading, fields });
  }

  visit(parse(source), title.split('\n').reduce(withTitle, heading), new Map(), 0);
  return entries;
}
