/** The numbers of workers that are tried. */
import { LabError } from '../../model/errors.ts';
import { upTo } from '../../model/numbers.ts';

export const MOST_WORKERS = 256;
export const MOST_COUNTS = 32;
/** For a browser that does not say how many it has. */
const USUAL_CORES = 4;
const EVEN_STEPS = 8;

const ascending = (counts: readonly number[]): number[] =>
  [...new Set(counts)].sort((a, b) => a - b);

/** Every number up to 8. Above that, doublings and then at most 8 even steps. */
function ladderTo(most: number): number[] {
  const doublings = Math.max(0, Math.ceil(Math.log2(most / EVEN_STEPS)));
  const step = 2 ** doublings;
  return [
    ...upTo(doublings).map((i) => 2 ** i),
    ...upTo(Math.floor(most / step)).map((i) => (i + 1) * step),
    most,
  ];
}

/**
 * With nothing `asked`, up to the cores and half as many again, so that the plateau shows. One
 * number is the most to try, and several are the very ones. One worker is the measure of the rest.
 */
export function workerCounts(asked: readonly number[], cores = USUAL_CORES): number[] {
  if (asked.length > 1) return ascending([1, ...asked]);
  if (asked.length === 1) return ascending([...ladderTo(asked[0]), Math.min(asked[0], cores)]);
  const beyond = [1, 2].map((i) => cores + Math.max(i, Math.round((i * cores) / 4)));
  return ascending([...ladderTo(cores), ...beyond].map((n) => Math.min(n, MOST_WORKERS)));
}

/** Chromium has room for about 125 instances of Wasm modules in a page, and each worker holds one. */
const MOST_IN_A_PAGE = 112;

/** What a page asks for: unless told otherwise, no more than it has room for. */
export function askedInPage(asked: readonly number[], cores?: number): readonly number[] {
  const isTooMany = asked.length === 0 && workerCounts([], cores).at(-1)! > MOST_IN_A_PAGE;
  return isTooMany ? [MOST_IN_A_PAGE] : asked;
}

/** "4", or "1-4" for each from 1 to 4. */
function countsIn(word: string): number[] {
  const [, from, to = from] = /^([1-9]\d*)(?:-([1-9]\d*))?$/.exec(word) ?? [];
  const [least, most] = [Number(from), Number(to)];
  if (least <= most && most <= MOST_WORKERS) return upTo(most - least + 1).map((i) => least + i);
  const rule = `expected a number of workers from 1 to ${MOST_WORKERS}, or a list such as 1,2,4,8`;
  throw new LabError('out-of-range', `${rule}, not "${word.slice(0, 20)}"`);
}

/** What is typed into the field, the link or the option: nothing, "12", "1,2,4,8" or "[1-4, 8]". */
export function readWorkers(text: string): number[] {
  const list = text
    .normalize('NFKC')
    .trim()
    .replace(/^[[({]([^]*)[\])}]$/, '$1')
    .replace(/\s?(?:[–—]|\.{2,3})\s?|\s-\s/g, '-');
  const counts = (list.match(/[^\s,;]+/g) ?? []).flatMap(countsIn);
  if (counts.length > MOST_COUNTS) {
    const rule = `expected at most ${MOST_COUNTS} numbers of workers`;
    throw new LabError('out-of-range', `${rule}, not ${counts.length}`);
  }
  return counts;
}
