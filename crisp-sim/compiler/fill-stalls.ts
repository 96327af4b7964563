/** Moves an independent instruction between a load and its first use, where there is one nearby. */
import { baseOf, FORMS } from '../instructions.ts';
import { stallsAfter } from '../timing.ts';
import type { Line, Operation } from './code.ts';

const NEARBY = [1, 2, 3, 4, 5, 6].flatMap((distance) => [distance, -1 - distance]);

const isMovable = (line: Line | undefined): line is Operation =>
  line !== undefined &&
  'mnemonic' in line &&
  line.mnemonic !== 'halt' &&
  FORMS[line.mnemonic].immediate !== 'label';

/** Whether `a` changes something that `b` reads or writes. */
function disturbs(a: Operation, b: Operation): boolean {
  if (a.targets.some((r) => b.sources.includes(r) || b.targets.includes(r))) return true;
  if (a.mnemonic.startsWith('clut')) return b.mnemonic === 'ulut' || b.mnemonic === a.mnemonic;
  if (a.targets.length > 0 || a.symbol !== b.symbol) return false;
  const isBased = baseOf(a) !== undefined || baseOf(b) !== undefined;
  return isBased || Math.abs(a.immediate - b.immediate) < 4;
}

function stallsAt(lines: Line[], place: number): boolean {
  const [before, line] = [lines[place - 1], lines[place]];
  return isMovable(before) && 'mnemonic' in line && stallsAfter(before, line);
}

export function fillStalls(original: Line[]): Line[] {
  const stalls = (lines: Line[]): number => lines.filter((_, i) => stallsAt(lines, i)).length;
  let lines = original;
  for (let use = 1; use < lines.length; use++) {
    for (const offset of NEARBY) {
      if (!stallsAt(lines, use)) break;
      const from = use + offset;
      const filler = lines[from];
      if (!isMovable(filler)) continue;
      const crossed = offset > 0 ? lines.slice(use, from) : lines.slice(from + 1, use);
      if (!crossed.every((l) => isMovable(l) && !disturbs(l, filler) && !disturbs(filler, l)))
        continue;
      const moved = lines.toSpliced(from, 1).toSpliced(offset > 0 ? use : use - 1, 0, filler);
      if (stalls(moved) < stalls(lines)) lines = moved;
    }
  }
  return lines;
}
