/** A round of bitslice128_tuned.c, two S-boxes at a time. */
import { readFileSync } from 'node:fs';
import { upTo } from '../../model/numbers.ts';
import { header, straightLineFunction } from '../tuning/emit.ts';
import { libraryCircuit, type Program } from '../tuning/program.ts';

/** One of the standard's tables, from des.h. Its bits count from 1 and from the left. */
function table(name: string): number[] {
  const text = readFileSync(new URL('des.h', import.meta.url), 'utf8');
  return new RegExp(` ${name}\\[\\d+\\] = \\{([^}]*)`).exec(text)![1].split(',').map(Number);
}
const [IP, P, PC2] = ['IP', 'P', 'PC2'].map(table);

/** Where bit i + 1 of a half lies in the block, counted from where that half begins. */
const at = (i: number): number => 64 - IP[i % 32];

function substitute(p: Program, box: number): void {
  const x = upTo(6).map((bit) => {
    const key = PC2[6 * box + 5 - bit] - 1;
    const k = p.load(key < 28 ? `c[${key}]` : `d[${key - 28}]`);
    return p.xor(p.load(`right[${at(4 * box + 36 - bit)}]`), k);
  });
  p.apply(libraryCircuit(`des-s${box + 1}`), x, { keepsNots: true }).forEach((y, bit) => {
    const i = at(P.indexOf(4 * box + 4 - bit));
    p.store(`to[${i}]`, p.xor(p.load(`left[${i}]`), y));
  });
}

export default header(
  'des',
  straightLineFunction(
    'void feistel(vec to[], const vec left[], const vec right[], const vec c[28], const vec d[28])',
    ...[0, 2, 4, 6].map(
      (box) => (p: Program) => [box, box + 1].forEach((each) => substitute(p, each)),
    ),
  ),
);
