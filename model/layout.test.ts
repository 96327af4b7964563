import { describe, expect, it } from 'vitest';
import { toHex } from './hex.ts';
import { parseNotation, shapeOf } from './layout-notation.ts';
import { firstWrongCell, placementOf, readBlocks } from './layout.ts';

const layout = (notation, width, map) => ({ notation, about: '', width, map });
const cellsOf = (of, block, bit) => placementOf(of).cells[block * of.width + bit];

describe('index-bit notation', () => {
  it("places a bit in Matsuda and Moriai's layout", () => {
    const text = 'block[3] nibble[4] bit[2] -> register(bit) position(nibble block)';
    expect(cellsOf(layout(text, 64), 3, 4 * 7 + 2)).toEqual([2 * 128 + 59]);
    expect(shapeOf(parseNotation(text))).toBe(
      'block[3] nibble[4] bit[2] → register[2] position[7]',
    );
  });

  it('keeps a short value to the left when it counts from there', () => {
    const short = layout('~byte[2] bit[3] -> register(byte) position(bit)', 24);
    expect(placementOf(short).registers).toBe(3);
    expect(toHex(readBlocks(short, Uint8Array.of(1, 2, 3))[0])).toBe('010203');
  });

  it('has sums, unused halves and copies', () => {
    const odd = layout('a[1] b[1] -> register(a^~b) position(1 * b)', 4);
    expect([0, 1, 2, 3].map((bit) => cellsOf(odd, 0, bit))).toEqual([
      [12, 14],
      [5, 7],
      [4, 6],
      [13, 15],
    ]);
    expect(firstWrongCell(odd, Uint8Array.of(0x0f, 0x50), [Uint8Array.of(1)])).toBeUndefined();
    expect(firstWrongCell(odd, Uint8Array.of(0x0f, 0x10), [Uint8Array.of(1)])).toBe(14);
  });

  it.each([
    ['bit[3] -> register() position(bat)', 'no field bat'],
    ['bit[3] -> register() position(bit3)', 'bit has no bit 3'],
    ['bit[3] -> register() position(bit2 bit1 0)', 'two bits share cell'],
    ['bit[3]', 'expected'],
  ])('refuses %s', (text, message) => expect(() => placementOf(layout(text, 8))).toThrow(message));
});

describe('an affine map', () => {
  const byte = 'bit[3] -> register() position(bit)';
  const gray = [...Array(8).keys()].map((bit) => BigInt((1 << bit) | ((1 << bit) >> 1)));

  it('is undone when the registers are read', () => {
    const mapped = layout(byte, 8, { mask: 0x0fn, columns: gray });
    for (let x = 0; x < 256; x++) {
      expect(readBlocks(mapped, Uint8Array.of(x ^ (x >> 1) ^ 0x0f))).toEqual([Uint8Array.of(x)]);
    }
  });

  it('is refused if it loses a bit', () => {
    const lossy = layout(byte, 8, { mask: 0n, columns: [...gray.slice(1), gray[1]] });
    expect(() => readBlocks(lossy, Uint8Array.of(0))).toThrow('loses bit');
  });
});
