/** Byte strings, and the checks that the library makes of those it is given. */
import { LabError } from './errors.ts';
import { sumOf } from './numbers.ts';
import { count, withArticle } from './words.ts';
import type { Cipher } from './ciphers.ts';

export function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(sumOf(parts, (part) => part.length));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Views of `bytes`, `size` at a time; the last may be shorter. */
export function splitBytes(bytes: Uint8Array, size: number): Uint8Array[] {
  const length = Math.ceil(bytes.length / size);
  return Array.from({ length }, (_, i) => bytes.subarray(i * size, (i + 1) * size));
}

export function equalBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}

/** Bit `index` of a big-endian value: bit 0 is the bottom bit of the last byte. */
export function bitOf(value: Uint8Array, index: number): number {
  return (value[value.length - 1 - (index >> 3)] >> (index & 7)) & 1;
}

/** The tag, unlike `instanceof`, also recognises an array from another frame or realm. */
export function requireBytes(value: unknown, name: string): asserts value is Uint8Array {
  if (value instanceof Uint8Array) return;
  // One from another realm, such as a frame, is known only by its tag, which is slow to get.
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  if (tag === 'Uint8Array') return;
  const given = value === undefined ? 'it is missing' : `this is ${withArticle(tag)}`;
  throw new LabError('not-bytes', `${name} must be a Uint8Array; ${given}`);
}

export function requireKey(cipher: Cipher, key: unknown): asserts key is Uint8Array {
  requireBytes(key, 'key');
  if (key.length === cipher.keyBytes) return;
  const rule = `${withArticle(cipher.name)} key is ${cipher.keyBytes} bytes`;
  throw new LabError('key-length', `${rule}; this has ${key.length}`);
}

export function requireWholeBlocks(cipher: Cipher, length: number, name = 'data'): void {
  if (length % cipher.blockBytes === 0) return;
  const rule = `${name} must be whole ${cipher.name} blocks of ${cipher.blockBytes} bytes`;
  throw new LabError('data-length', `${rule}; this has ${count(length, 'byte')}`);
}

export function fromBase64(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export const toBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
