/** `lo8()`, `hi8()`, `pm()` and their kin. They are not functions: each wraps a whole operand. */
import { Refusal, quote } from './diagnostics.ts';
import { linkerValue, type Linked } from './output.ts';

export interface Modified {
  /** The expression inside. */
  inner: string;
  apply(linked: Linked): bigint;
}

const BYTE_INDEX: Record<string, number> = { lo8: 0, hi8: 1, hh8: 2, hlo8: 2, hhi8: 3 };

/** For the 8-bit constant of an instruction: `lo8(x)`, `hi8(-(x))`, `lo8(pm(x))`, `pm_lo8(x)`, … */
export function immediateModifier(text: string): Modified | undefined {
  const match = /^(?:(pm_)(?=lo8|hi8|hh8))?(lo8|hi8|hh8|hlo8|hhi8)\(/.exec(text);
  if (!match) return undefined;
  let inner = text;
  const peel = (opening: RegExp): boolean => {
    const found = opening.exec(inner)?.[0];
    if (found) inner = unwrap(inner, found, text);
    return found !== undefined;
  };
  peel(/^\w+\(/);
  const [, prefix, name] = match;
  let negative = peel(/^-\((?=(pm|gs)\()/);
  const words = prefix !== undefined || (/^(lo|hi|hh)8$/.test(name) && peel(/^(pm|gs)\(/));
  if (peel(/^-\(/)) negative = !negative;
  return {
    inner,
    apply: (linked) => {
      const value = negative ? -linkerValue(linked) : linkerValue(linked);
      return byteOf(words ? wordAddress(value, linked) : value, name);
    },
  };
}

/** For an operand of `.byte` (`lo8`, `hi8`, `hh8`) or of `.word` (`pm`, `gs`). */
export function dataModifier(text: string, bytes: number): Modified | undefined {
  const name = /^(lo8|hi8|hh8|hlo8|pm|gs)\(/.exec(text)?.[1];
  if (!name || bytes !== (name in BYTE_INDEX ? 1 : 2)) return undefined;
  return {
    inner: unwrap(text, `${name}(`, text),
    apply: (linked) =>
      bytes === 1 ? byteOf(linkerValue(linked), name) : wordAddress(linked.value, linked),
  };
}

/** What lies between `opening` and its own closing parenthesis, which must end `text`. */
function unwrap(text: string, opening: string, operand: string): string {
  let at = opening.length;
  for (let depth = 1; depth > 0; at++) {
    if (at === text.length) throw new Refusal(`${quote(operand)} lacks a \`)\``);
    depth += Number(text[at] === '(') - Number(text[at] === ')');
  }
  if (at === text.length) return text.slice(opening.length, -1);
  const rest = quote(text.slice(at));
  throw new Refusal(
    `in ${quote(operand)}, nothing may follow \`${opening}…)\`; move ${rest} inside`,
  );
}

function byteOf(value: bigint, name: string): bigint {
  return (value >> BigInt(8 * BYTE_INDEX[name])) & 0xffn;
}

function wordAddress(value: bigint, { section }: Linked): bigint {
  if (section === 'bss') throw new Refusal('pm() takes an address in flash, not in SRAM');
  if (section === 'text' && value & 1n) {
    throw new Refusal('pm() needs an even address; put `.balign 2` before the label');
  }
  return value >> 1n;
}
