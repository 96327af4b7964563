/** Sources that make the assembler work hard, for its tests and its benchmark. */

const lines = (length: number, line: (i: number) => string): string =>
  Array.from({ length }, (_, i) => `${line(i)}\n`).join('');

/** Each gives exactly 8 KiB. */
export const fullPrograms: Record<string, string> = {
  'plain instructions': lines(4096, (i) => `l${i}: ldi r${16 + (i % 16)}, ${i % 256} ; comment`),
  macros: `
    #define BASE 4
    .macro mix a, b
      eor \\a, \\b
      ldd \\a + 1, Y + (\\b * 2)
    .endm
    .set i, 0
    .rept 2048
      mix BASE + (i & 7), i % 16
      .set i, i + 1
    .endr`,
  'a computed table': `
    #define SBOX(x) ((0x21748FE3DA09B65C >> (4 * (x))) & 15)
    .set i, 0
    .rept 8192
      .set low, SBOX(i & 15)
      .byte low | (SBOX((i >> 4) & 15) << 4)
      .set i, i + 1
    .endr`,
  'a table computed bit by bit': `
    .set i, 0
    .rept 8192
      .set v, 0
      .set j, 0
      .rept 8
        .set v, v << 1 | (i >> j & 1)
        .set j, j + 1
      .endr
      .byte v
      .set i, i + 1
    .endr`,
};

/** Each is refused with a message that holds its last item. `self.h` is the source itself. */
export const runaways: [name: string, source: string, message: string][] = [
  ['a macro that calls itself', '.macro m\nm\nm\n.endm\nm', 'call itself'],
  ['a growing argument', '.macro m a\nm \\a\\a\n.endm\nm x', 'expands to more'],
  ['a tree of calls', '.macro m n\n.if \\n\nm \\n-1\nm \\n-1\n.endif\n.endm\nm 60', 'expands'],
  ['a huge .rept', '.rept 1 << 40\n.endr', 'huge .rept'],
  ['nested .rept', '.rept 9999\n.rept 9999\na = 1\n.endr\n.endr', 'huge .rept'],
  ['nested .irpc', `${'.irpc x,123\n'.repeat(30)}a\\x=1\n${'.endr\n'.repeat(30)}`, 'expands'],
  ['a repeated mistake', '.rept 999999\njunk\n.endr', 'huge .rept'],
  ['a long .rept of code', '.rept 99999\nnop\n.endr', 'bytes of flash'],
  ['a long .rept of nothing', '.rept 999999\n.fill 0\n.endr', 'huge .rept'],
  ['a huge .skip', '.skip 1 << 60', 'bytes of flash'],
  ['doubling #defines', `${lines(60, (i) => `#define A${i} A${i + 1} A${i + 1}`)}A0`, 'expands'],
  ['doubling symbols', `${lines(60, (i) => `a${i} = a${i + 1} + a${i + 1}`)}a60 = 1`, 'expands'],
  ['deep parentheses', `.byte ${'('.repeat(9999)}`, 'at most 2000 parts'],
  ['a file that includes itself', '#include "self.h"', 'include itself'],
  ['a source of just 1 MiB', 'nop\n'.repeat(2 ** 18), 'bytes of flash'],
  ['a source over 1 MiB', `;${'é'.repeat(2 ** 19)}`, 'at most 1 MiB'],
];
