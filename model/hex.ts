/** The one hex parser of the product. It takes what people paste, and never pads or cuts. */
import type { Cipher } from './ciphers.ts';
import { LabError } from './errors.ts';
import { withArticle } from './words.ts';

const PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

export function toHex(bytes: Uint8Array): string {
  let text = '';
  for (const byte of bytes) text += PAIRS[byte];
  return text;
}

const COMMENT = /\/\*[^]*?(?:\*\/|$)|\/\/.*/g;
/** What stands before an array's or a string's contents: `uint8_t key[10] =`, `bytes.fromhex(`. */
const DECLARATION =
  /^\s*(?:[a-z_][\w \t*[\]:<>,;]{0,120}=\s*(?=[{["'(]|0x|b["']|new ))?(?:(?:new )?[a-z_][\w.]{3,40}\(|b(?=["']))?/i;
const TOKEN = /[^\s\u200b,:;{}[\]()"'“”‘’`\\-]+/g;
const NUMBER = /^(0x|x)?(.*?)(u?l{0,2}|n)$/i;

/** Comments and declarations turn into spaces, so that what is left keeps its line and column. */
function blanked(text: string): string {
  const blank = (match: string): string => match.replace(/./g, ' ');
  return text.replace(COMMENT, blank).replace(DECLARATION, blank);
}

function placeOf(text: string, index: number): string {
  const lines = text.slice(0, index).split('\n');
  const column = `character ${lines[lines.length - 1].length + 1}`;
  return text.trim().includes('\n') ? `line ${lines.length}, ${column}` : column;
}

/** The digits of `text`, in lower case, without its separators, prefixes and C syntax. */
export function hexDigits(text: string): string {
  const source = blanked(text);
  const tokens = [...source.matchAll(TOKEN)];
  const isArray = /[{[]/.test(source) && source.includes(',');
  const digitsOf = ({ 0: token, index }: RegExpExecArray): string => {
    const [, prefix = '', body] = NUMBER.exec(token)!;
    const digits = prefix ? body : token;
    const wrong = /[^0-9a-f_]/iu.exec(digits);
    if (wrong) {
      const place = placeOf(text, index + prefix.length + wrong.index);
      const message = `"${wrong[0]}" (${place}) is not a hex digit; expected 0-9 or a-f`;
      throw new LabError('hex-digit', message);
    }
    const clean = digits.replaceAll('_', '').toLowerCase();
    if (prefix && !clean) {
      throw new LabError('hex-digit', `"${token}" (${placeOf(text, index)}) has no digits`);
    }
    // In a C array `12` is twelve, and `0x1` a whole byte: joining their digits would misread them.
    if (isArray && !prefix && /^\d+$/.test(clean) && clean.length % 2 === 1) {
      const message = `"${token}" (${placeOf(text, index)}) looks decimal; write each byte as 0x00 to 0xff`;
      throw new LabError('hex-digit', message);
    }
    if (prefix && tokens.length > 1 && clean.length % 2 === 1) {
      const message = `"${token}" (${placeOf(text, index)}) has an odd number of digits; write two for each byte`;
      throw new LabError('hex-length', message);
    }
    return clean;
  };
  return tokens.map(digitsOf).join('');
}

function fromDigits(digits: string): Uint8Array {
  const value = (i: number): number => {
    const code = digits.charCodeAt(i);
    return code > 0x39 ? code - 0x57 : code - 0x30;
  };
  return new Uint8Array(digits.length / 2).map((_, i) => (value(2 * i) << 4) | value(2 * i + 1));
}

/** Any number of bytes. */
export function parseHex(text: string): Uint8Array {
  const digits = hexDigits(text);
  if (digits.length % 2 === 0) return fromDigits(digits);
  throw new LabError(
    'hex-length',
    `a byte is 2 hex digits; this has ${digits.length}, an odd number`,
  );
}

/** Exactly `bytes` bytes. `what` names them in the message: "PRESENT-80 key". */
export function parseHexOfLength(text: string, bytes: number, what: string): Uint8Array {
  const digits = hexDigits(text);
  if (digits.length === 2 * bytes) return fromDigits(digits);
  const rule = `${withArticle(what)} is ${2 * bytes} hex digits`;
  throw new LabError('hex-length', `${rule}; this has ${digits.length}`);
}

export function parseKey(cipher: Cipher, text: string): Uint8Array {
  return parseHexOfLength(text, cipher.keyBytes, `${cipher.name} key`);
}

export function parseBlock(cipher: Cipher, text: string, what = 'block'): Uint8Array {
  return parseHexOfLength(text, cipher.blockBytes, `${cipher.name} ${what}`);
}

/** One block or more, up to `most`. */
export function parseBlocks(cipher: Cipher, text: string, most = Infinity): Uint8Array {
  const digits = hexDigits(text);
  const size = 2 * cipher.blockBytes;
  const [whole, over] = [Math.floor(digits.length / size), digits.length % size];
  if (whole === 0 || over > 0) {
    const rule = `${withArticle(cipher.name)} block is ${size} hex digits`;
    const given = whole === 0 ? 'this' : `block ${whole} (counting from 0)`;
    throw new LabError('hex-length', `${rule}; ${given} has ${over}`);
  }
  if (whole > most) {
    throw new LabError('too-large', `at most ${most} blocks fit here; this has ${whole}`);
  }
  return fromDigits(digits);
}
