import { expect, test } from 'vitest';
import { decodeText, MiB, requireSize, sizeInWords } from './text.ts';

const limits = { name: 'notes.txt', maxBytes: 1000 };
const text = 'Zoë’s key: 5 €\n\nsecond line\n';
const utf16 = (source: string) => Buffer.from(source, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16LE with a mark', utf16(`\ufeff${text}`)],
  ['UTF-16BE with a mark', utf16(`\ufeff${text}`).swap16()],
  ['UTF-16LE', utf16(text)],
  ['UTF-16BE', utf16(text).swap16()],
  ['Windows-1252', Buffer.from('Zo\xeb\x92s key: 5 \x80\n\nsecond line\n', 'latin1')],
  ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(text.replaceAll('\n', '\r'))],
  ['CR CR LF', Buffer.from(text.replaceAll('\n', '\r\r\n'))],
  ['a final Ctrl-Z', Buffer.from(`${text}\x1a`)],
])('reads %s', (_, bytes) => {
  expect(decodeText(bytes, limits)).toBe(text);
});

test('an empty file is empty text', () => {
  expect(decodeText(new Uint8Array(), limits)).toBe('');
});

test('refuses what is not text, and recognises a workbook', () => {
  expect(() => decodeText(new Uint8Array(64), limits)).toThrow('notes.txt is not text');
  expect(() => decodeText(Buffer.from('PK\x03\x04\x14\0\x06\0workbook'), limits)).toThrow('as CSV');
});

test('the limit is inclusive, and its refusal states it', () => {
  expect(decodeText(Buffer.alloc(1000, 'a'), limits)).toHaveLength(1000);
  expect(() => decodeText(Buffer.alloc(1001, 'a'), limits)).toThrow('limit of 1,000 bytes');
  expect(() => requireSize(2 * MiB, { ...limits, maxBytes: MiB })).toThrow('limit of 1 MiB');
});

test('sizes in words', () => {
  expect([1, 65536, MiB + 1].map(sizeInWords)).toEqual(['1 byte', '64 KiB', '1.1 MiB']);
});
