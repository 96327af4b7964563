/** Vectors as "label = value" lines: NIST's .rsp files, NESSIE's listings, and their like. */
import { type Entry, type Field, fieldOf, isWordField, looksLikeHex, type Value } from './entry.ts';
import { type Heading, withTitle } from './heading.ts';

const LABELLED = /^([a-z][^=:]{0,60})[=:](.*)$/i;
/** "COUNT = 3", "I=3", "Set 1, vector# 3:", "Test 3". */
const OPENER =
  /^(?:(?:count|i)\s*[=:]|(?:set\s*\d+,\s*)?(?:test\s*)?(?:test|vector)\s*#?)\s*\d+:?$/i;
/** NESSIE goes on with a long value on the next line. */
const MORE_HEX = /^[0-9a-f]{2}[0-9a-f\s]{6}[0-9a-f\s]*$/i;

function labelled(line: string): [Field, string] | undefined {
  const [, label, rest] = LABELLED.exec(line.trim()) ?? [];
  const text = rest?.split(/#|\/\//)[0].trim();
  const field = label ? fieldOf(label, text) : undefined;
  return field && [field, text];
}

export function isLabelledHex(line: string): boolean {
  const [field, text = ''] = labelled(line) ?? [];
  return field !== undefined && !isWordField(field) && looksLikeHex(text);
}

/**
 * A vector ends at an opener or where a label comes again; empty lines mean nothing. What stands
 * before the first opener, such as one key for a whole table, holds for all the vectors after it.
 */
export function readLabelled(text: string, heading: Heading): Entry[] {
  const entries: Entry[] = [];
  const shared = new Map<Field, Value>();
  let fields = new Map<Field, Value>();
  let start: Omit<Entry, 'fields'> | undefined;
  let isOpened = false;
  let last: Field | undefined;

  const isComplete = (): boolean =>
    (['key', 'plaintext', 'ciphertext'] as const).every((f) => fields.has(f) || shared.has(f));

  function finish({ mayShare = false } = {}): void {
    if (mayShare && !isOpened && !fields.has('ciphertext')) {
      for (const [field, value] of fields) shared.set(field, value);
    } else if (start) {
      entries.push({ ...start, fields: new Map([...shared, ...fields]) });
      // Without openers, a key holds until the next one.
      if (!isOpened && fields.has('key')) shared.set('key', fields.get('key')!);
    }
    [fields, start, isOpened] = [new Map(), undefined, false];
  }

  function add(field: Field, value: Value): void {
    const startsAnother = field === 'key' && shared.has('key') && !isOpened && isComplete();
    if (fields.has(field) || startsAnother) finish();
    start ??= { line: value.line, heading };
    if (value.text) fields.set(field, value);
  }

  text.split('\n').forEach((untrimmed, index) => {
    const [line, content] = [index + 1, untrimmed.trim()];
    if (!content) return;
    const [field, text = ''] = labelled(content) ?? [];
    if (last && MORE_HEX.test(content)) {
      const value = fields.get(last);
      fields.set(last, { line: value?.line ?? line, text: `${value?.text ?? ''} ${content}` });
      return;
    }
    last = field && !isWordField(field) ? field : undefined;
    if (last) add(last, { text, line });
    else if (field) {
      if (!isOpened && isComplete()) finish();
      if (text) shared.set(field, { text, line });
    } else if (OPENER.test(content)) {
      finish({ mayShare: true });
      isOpened = true;
    } else {
      if (isComplete() && !/^(#|\/\/)/.test(content)) finish();
      heading = withTitle(heading, content);
    }
  });
  finish();
  return entries;
}
