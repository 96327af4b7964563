import { expect, test } from 'vitest';
import { type Build, buildFromSource, loadBuild } from '../build.ts';
import { catalogue } from '../firmware/catalogue.ts';
import { implementationOf } from '../implementation.ts';
import { findLeaks } from './leaks.ts';

const workOf = ({ cipher }: Build, byte: number) => ({
  keys: new Uint8Array(cipher.keyBytes).fill(byte),
  data: new Uint8Array(cipher.blockBytes).fill(byte),
});

/** The planted code starts on line 1, with a byte of the key in r16. */
const planted = (code: string) =>
  buildFromSource(
    `lds r16, key + 3 $ ${code.replaceAll(' ¶ ', '\n')}\nbreak\n.section .bss\nkey: .skip 10\ndata: .skip 8\nspare: .skip 2`,
    'present-80',
  );

test.each([
  ['cpi r16, 0x5a ¶ brne 1f ¶ lpm ¶ 1:', '2 branch time'],
  ['lds r17, data + 7 ¶ tst r17 ¶ brmi 1f ¶ nop ¶ nop ¶ 1:', '3 branch time'],
  ['1: dec r16 ¶ brne 1b', '2 branch time'],
  ['sbrc r16, 0 ¶ rjmp 1f ¶ 1:', '1 branch time'],
  ['sbrc r16, 0 ¶ adiw r24, 1', '1 branch time'],
  ['out 0x11, r16 ¶ sbis 0x11, 2 ¶ lpm', '2 branch time'],
  ['push r16 ¶ pop r0 ¶ sts spare, r0 ¶ lds r1, spare ¶ cpse r1, r2 ¶ lpm', '5 branch time'],
  ['andi r16, 1 ¶ ldi ZL, pm_lo8(1f) ¶ add ZL, r16 ¶ ijmp ¶ 1: nop', '4 branch time'],
  ['andi r16, 1 ¶ subi r16, lo8(-(pm(1f))) ¶ push r16 ¶ push r1 ¶ ret ¶ 1: nop', '5 branch time'],
  // A skip or a branch over an instruction that takes a cycle a word.
  ['sbrc r16, 0 ¶ com r0', '1 branch'],
  ['sbrs r16, 0 ¶ sts spare, r0', '1 branch'],
  ['lsl r16 ¶ brcc 1f ¶ eor r16, r17 ¶ 1:', '2 branch'],
  ['lsl r16 ¶ brcc 1f ¶ sts spare, r0 ¶ 1:', '2 branch time'],
  // Longer ways that are padded to the same cycles, and the same with a cycle too many or too few.
  ['lsl r16 ¶ brcs 1f ¶ com r0 ¶ rjmp 2f ¶ 1: inc r0 ¶ nop ¶ 2:', '2 branch'],
  ['lsl r16 ¶ brcs 1f ¶ com r0 ¶ rjmp 2f ¶ 1: inc r0 ¶ 2:', '2 branch time'],
  ['lsl r16 ¶ brcs 1f ¶ com r0 ¶ rjmp 2f ¶ 1: inc r0 ¶ nop ¶ nop ¶ 2:', '2 branch time'],
  ['sbrc r16, 0 ¶ rjmp 1f ¶ nop ¶ rjmp 2f ¶ 1: lds r0, spare ¶ 2:', '1 branch'],
  ['rcall f ¶ break ¶ f: lsl r16 ¶ brcs 1f ¶ nop ¶ ret ¶ 1: ret', '4 branch'],
  ['lsl r16 ¶ brcs 1f ¶ rcall f ¶ rjmp 2f ¶ f: ret ¶ 1: nop ¶ rcall f ¶ 2:', '2 branch'],
  [
    'lsl r16 ¶ brcs 1f ¶ sbrc r16, 3 ¶ inc r0 ¶ rjmp 2f ¶ 1: nop ¶ nop ¶ nop ¶ 2:',
    '2 branch, 3 branch',
  ],
  // An even branch hides neither what the way not taken does, nor what either way has changed.
  [
    'lsl r16 ¶ brcs 1f ¶ sbrc r16, 3 ¶ lpm ¶ rjmp 2f ¶ 1: nop ¶ nop ¶ nop ¶ 2:',
    '2 branch time, 3 branch time',
  ],
  ['cpi r16, 7 ¶ breq 1f ¶ lpm ¶ rjmp 2f ¶ 1: mov ZL, r16 ¶ lpm ¶ 2:', '2 branch, 6 address'],
  [
    'lsl r16 ¶ brcs 1f ¶ ldi r17, 2 ¶ rjmp 2f ¶ 1: ldi r17, 3 ¶ nop ¶ 2: dec r17 ¶ brne 2b',
    '2 branch, 8 branch time',
  ],
  // What such a skip guards is secret, whether it ran or not.
  ['sbrc r16, 0 ¶ ldi r17, 9 ¶ 1: dec r17 ¶ brne 1b', '1 branch, 4 branch time'],
  ['mov ZL, r16 ¶ lpm', '2 address'],
  ['andi r16, 1 ¶ ldi XL, lo8(spare) ¶ add XL, r16 ¶ ld r0, X', '4 address'],
  [
    'andi r16, 1 ¶ ldi YL, lo8(spare) ¶ add YL, r16 ¶ st Y, YL ¶ lds r0, spare + 1 ¶ sbrc r0, 0 ¶ lpm',
    '4 address, 6 branch time',
  ],
  // The second input reaches what the first does not.
  ['tst r16 ¶ breq 1f ¶ mov ZL, r16 ¶ lpm ¶ 1:', '2 branch time, 4 address'],
  ['clr r16 ¶ sbrc r16, 0 ¶ lpm', ''],
  ['andi r16, 0x0f ¶ cpi r16, 16 ¶ brlo 1f ¶ lpm ¶ 1:', ''],
  ['ldi r17, 3 ¶ 1: ror r16 ¶ dec r17 ¶ brne 1b', ''],
])('%s: %s', (code, expected) => {
  const build = planted(code);
  const inputs = [0, 0xff].map((byte) => workOf(build, byte));
  const leaks = findLeaks(build, inputs);
  expect(
    leaks
      .map(({ line, kind, takesTime }) => `${line} ${kind}${takesTime ? ' time' : ''}`)
      .join(', '),
  ).toBe(expected);
  if (expected.includes('time')) return;
  const cycles = Array.from(
    { length: 256 },
    (_, byte) => implementationOf(build).run(workOf(build, byte)).cost,
  );
  expect(new Set(cycles).size).toBe(1);
});

test('a run that faults or never ends is followed as far as it gets', () => {
  for (const end of ['pop r0', '1: inc r0 ¶ rjmp 1b']) {
    const build = planted(`sbrc r16, 0 ¶ nop ¶ ${end}`);
    expect(findLeaks(build, [workOf(build, 0)], { maxCycles: 100 })).toHaveLength(1);
  }
});

/** Tables are read at a secret address, and a bit of a round key is added to a slice by a skip. */
const SHIPPED = {
  'present-80 bld-bst': ['address'],
  'present-80 table': ['address'],
  'present-80 bitslice-8': ['address', 'branch'],
  'present-80 bitslice-8-fused': ['address', 'branch'],
  'present-80 masked-8-naive': ['address', 'branch'],
  'present-80 masked-8': ['address', 'branch'],
  'gift-64 bitslice-8': ['branch'],
  'led-64 bitslice-8': ['branch'],
  'piccolo-80 table': ['address'],
  'piccolo-80 bitslice-8': ['branch'],
  'prince nibble-2': ['address', 'branch'],
  'prince bitslice-8': ['branch'],
  'aes-128 table': ['address'],
};

test.each(catalogue)('$cipher $id leaks no time', async ({ cipher, id }) => {
  const build = await loadBuild(cipher, id);
  const leaks = findLeaks(build, [workOf(build, 0)]);
  expect(leaks.filter(({ takesTime, file }) => takesTime || file !== build.name)).toEqual([]);
  expect([...new Set(leaks.map(({ kind }) => kind))].sort()).toEqual(
    SHIPPED[`${cipher} ${id}`] ?? [],
  );
});
