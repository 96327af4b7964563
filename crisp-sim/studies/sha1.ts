/** SHA-1's compression function (section 3.1). A round's five summands take two three-input ADDs. */
import { parseHex } from '../../model/hex.ts';
import type { Value } from '../compiler/code.ts';
import { formula, type Coder } from '../compiler/coder.ts';
import type { Study } from './study.ts';
import { toBytes, toWords } from './words.ts';

const CHOOSE = formula('bcd', 'd ^ (b & (c ^ d))');
const PARITY = formula('bcd', 'b ^ c ^ d');
/** The paper misprints the first term as its counterpart of b & d. */
const MAJORITY = formula('bcd', '(b & c) | ((b | c) & d)');

const QUARTERS = [CHOOSE, PARITY, MAJORITY, PARITY].map((circuit, i) => ({
  circuit,
  constant: Math.floor(2 ** 30 * Math.sqrt([2, 3, 5, 10][i])),
}));

function expandMessage(c: Coder): void {
  const WORDS_A_PASS = 8;
  c.note('expand the message to 80 words');
  c.each({ end: 4 * 64, step: 4 * WORDS_A_PASS }, [], (offset) => {
    const w: Value[] = [];
    const word = (t: number): Value => (w[t] ??= c.load('message', 4 * t, offset));
    // Two words at a time, so that the loads of one arrive while the other is computed.
    for (let t = 16; t < 16 + WORDS_A_PASS; t += 2) {
      const terms = [t, t + 1].map((at) => [16, 14, 8, 3].map((back) => word(at - back)));
      [w[t], w[t + 1]] = terms.map((four) => c.by('rol', c.xor(...four), 1));
      c.storeWords([w[t], w[t + 1]], 'message', offset, 4 * t);
    }
    return [];
  });
}

function write(coder: Coder): void {
  expandMessage(coder);
  let state = coder.loadWords('hash', 5);
  QUARTERS.forEach(({ circuit, constant }, quarter) => {
    coder.note(`rounds ${20 * quarter} to ${20 * quarter + 19}`);
    // After five rounds each variable is back in its own register.
    state = coder.each({ end: 4 * 20, step: 4 * 5 }, state, (offset, [a, b, c, d, e]) => {
      for (let t = 20 * quarter; t < 20 * quarter + 5; t++) {
        const w = coder.load('message', 4 * t, offset);
        const [f] = coder.logic(circuit, [b, c, d], 20);
        const sum = coder.op('add', e, w, coder.constant(constant));
        const next = coder.op('add', sum, f, coder.by('rol', a, 5));
        [a, b, c, d, e] = [next, a, coder.by('rol', b, 30), c, d];
      }
      return [a, b, c, d, e];
    });
  });
  coder.note('add the old hash');
  const old = coder.loadWords('hash', 5);
  coder.storeWords(
    state.map((word, i) => coder.op('add', word, old[i], coder.constant(0))),
    'hash',
  );
}

export const sha1: Study = {
  id: 'sha-1',
  name: 'SHA-1 compression',
  variants: ['plain', 'luts'],
  blocks: 1,
  write,
  pack: ({ key, data }) => ({
    hash: toWords(key, 'big-endian'),
    message: [...toWords(data, 'big-endian'), ...new Array<number>(64).fill(0)],
  }),
  unpack: (words) => toBytes(words('hash', 5), 'big-endian'),
  // "abc", padded, from FIPS 180.
  example: {
    key: parseHex('67452301efcdab8998badcfe10325476c3d2e1f0'),
    data: parseHex(`61626380${'00'.repeat(59)}18`),
    output: parseHex('a9993e364706816aba3e25717850c26c9cd0d89d'),
  },
};
