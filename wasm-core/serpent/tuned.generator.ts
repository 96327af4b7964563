/** The layers of bitslice128_tuned.c: S-boxes without their NOTs, and the rest in one pass. */
import { hasBit, upTo } from '../../model/numbers.ts';
import { defineMask, header, straightLineFunction, type StraightLine } from '../tuning/emit.ts';
import { libraryCircuit, type Program, type Slice } from '../tuning/program.ts';

const WORDS = upTo(4);
const wordAt = (word: number): number => 96 - 32 * word;

/** For each S-box, the input that gives 0. With that in the round key, it needs no NOT either way. */
const MASKS = upTo(8).map((number) =>
  BigInt(libraryCircuit(`serpent-s${number}`).table!.indexOf(0)),
);

/** Eight S-boxes in place, woven together in fours. */
function substitute(number: number, inverse: boolean): StraightLine {
  const sbox = libraryCircuit(`serpent-s${number}${inverse ? '-inverse' : ''}`);
  const [before, after] = inverse ? [0n, MASKS[number]] : [MASKS[number], 0n];
  const four = (first: number) => (p: Program) => {
    for (const i of upTo(4)) {
      const place = (word: number): string => `x[${wordAt(word) + first + i}]`;
      const x = WORDS.map((word) => p.load(place(word), hasBit(before, word)));
      p.apply(sbox, x).forEach((y, word) => p.store(place(word), y, hasBit(after, word)));
    }
  };
  return straightLineFunction(
    `void ${inverse ? 'un' : ''}substitute_${number}(vec x[])`,
    four(0),
    four(4),
  );
}

/** A word's 32 slices, lowest first. A shift leaves gaps. */
type Word = Slice[];
const place = (array: string, word: number, j: number): string =>
  `${array}[${wordAt(word) + (j ^ 24)}]`;
const load = (p: Program, array: string): Word[] =>
  WORDS.map((word) => upTo(32).map((j) => p.load(place(array, word, j))));
const rotated = (x: Word, by: number): Word => x.map((_, j) => x[(j - by) & 31]);
/** a ^ b ^ (c << by) */
const sum = (p: Program, a: Word, b: Word, c: Word, by = 0): Word =>
  p.xorAll(a, b).map((slice, j) => (j < by ? slice : p.xor(slice, c[j - by])));
const keyed = (p: Program, x: Word[]): Word[] =>
  load(p, 'k').map((k, word) => p.xorAll(x[word], k));

/** `turns` are each word's last rotation: slices that share their inputs are stored together. */
function store(p: Program, x: Word[], turns: number[]): void {
  for (const j of upTo(32)) {
    for (const word of WORDS) {
      const at = (j + turns[word]) & 31;
      p.store(place('to', word, at), x[word][at]);
    }
  }
}

function transform(p: Program, [x0, x1, x2, x3]: Word[]): Word[] {
  [x0, x2] = [rotated(x0, 13), rotated(x2, 3)];
  [x1, x3] = [rotated(sum(p, x1, x2, x0), 1), rotated(sum(p, x3, x2, x0, 3), 7)];
  return [rotated(sum(p, x0, x1, x3), 5), x1, rotated(sum(p, x2, x3, x1, 7), 22), x3];
}

function transformInverse(p: Program, [x0, x1, x2, x3]: Word[]): Word[] {
  [x0, x2] = [sum(p, rotated(x0, -5), x1, x3), sum(p, rotated(x2, -22), x3, x1, 7)];
  [x1, x3] = [sum(p, rotated(x1, -1), x2, x0), sum(p, rotated(x3, -7), x2, x0, 3)];
  return [rotated(x0, -13), x1, rotated(x2, -3), x3];
}

const PARAMETERS = '(vec to[128], const vec from[128], const vec k[128])';

export default header(
  'serpent',
  defineMask(
    'KEY_MASKS',
    MASKS.reduceRight((all, mask) => 16n * all + mask),
  ),
  ...upTo(8).flatMap((number) => [substitute(number, false), substitute(number, true)]),
  straightLineFunction(`void transform_and_add_key${PARAMETERS}`, (p) =>
    store(p, keyed(p, transform(p, load(p, 'from'))), [5, 0, 22, 0]),
  ),
  straightLineFunction(`void add_key_and_transform_back${PARAMETERS}`, (p) =>
    store(p, transformInverse(p, keyed(p, load(p, 'from'))), [-13, 0, -3, 0]),
  ),
);
