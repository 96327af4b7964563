/** Reads `KERNEL(name) = {…}`. */
import { LabError } from '../../model/errors.ts';
import type { Item } from './c-items.ts';
import { listAt, textOf, tokenize } from './c-tokens.ts';

/** In the order of `kernel` in core/kernel.h. */
const FIELDS = ['lanes', 'pack_keys', 'expand_keys', 'pack', 'encrypt', 'decrypt', 'unpack'];
/** The rest of them: short cuts for CTR, which an exported file does not have. */
const FOR_COUNTERS = ['slices', 'encrypt_counters'];
const ALL_FIELDS = [...FIELDS, ...FOR_COUNTERS];

/** By field, its C expression. One that is null is left out. */
export function kernelFields(items: readonly Item[], name: string): Map<string, string> {
  const opening = ['KERNEL', '(', name, ')', '=', '{'];
  for (const { code } of items.filter(({ names }) => names.includes('KERNEL'))) {
    const tokens = tokenize(code);
    if (opening.some((word, at) => tokens[at]?.text !== word)) continue;
    let field = -1;
    const entries = listAt(tokens, opening.length - 1).map(([from, to]) => {
      const isNamed = tokens[from].text === '.';
      field = isNamed ? ALL_FIELDS.indexOf(tokens[from + 1].text) : field + 1;
      return [ALL_FIELDS[field], textOf(code, tokens, [isNamed ? from + 3 : from, to])] as const;
    });
    const fields = new Map(
      entries.filter(
        ([each, value]) => !FOR_COUNTERS.includes(each) && !['', '0', 'NULL'].includes(value),
      ),
    );
    const missing = FIELDS.find((each) => each !== 'decrypt' && !fields.has(each));
    if (missing) throw new LabError('bad-kernel', `KERNEL(${name}) gives no ${missing}`);
    return fields;
  }
  throw new LabError('bad-kernel', `the file has no KERNEL(${name}) = {…}`);
}
