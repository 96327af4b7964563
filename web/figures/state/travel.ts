/** A view's cells, and the way that each takes from its place in the step before. */
import type { Cells } from '../scene/scene.ts';
import { shows, xOf, yOf, type Grid } from './grid.ts';
import { hueOf, type Colouring, type Sheet } from './sheets.ts';

/** Row by row, as they are read. */
export function cellsOf(name: string, sheet: Sheet, grid: Grid, colouring: Colouring): Cells {
  const count = grid.rows * grid.columns;
  const [x, y] = [new Float32Array(count), new Float32Array(count)];
  const [hue, value] = [new Uint8Array(count), new Uint8Array(count)];
  for (let i = 0, row = grid.firstRow; i < count; row++) {
    for (let column = grid.firstColumn; column < grid.firstColumn + grid.columns; column++, i++) {
      const entry = row * sheet.columns + column;
      x[i] = xOf(grid, row, column);
      y[i] = yOf(grid, row, column);
      hue[i] = hueOf(sheet, entry, colouring);
      value[i] = sheet.value(entry);
    }
  }
  return { type: 'cells', name, width: grid.cellWidth, height: grid.cellHeight, x, y, hue, value };
}

interface Placed {
  readonly sheet: Sheet;
  readonly grid: Grid;
}

/** The same cells where they set out. One with no single place before, in sight, stays put. */
export function startsOf(cells: Cells, now: Placed, was: Placed, moves?: ArrayLike<number>): Cells {
  const [x, y, value] = [cells.x.slice(), cells.y.slice(), cells.value.slice()];
  const { sheet, grid } = now;
  for (let i = 0; i < x.length; i++) {
    const row = grid.firstRow + Math.floor(i / grid.columns);
    const entry = row * sheet.columns + grid.firstColumn + (i % grid.columns);
    const held = sheet.isSum(entry) ? undefined : sheet.bitAt(entry);
    if (!held) continue;
    const sources = was.sheet.entriesOf(moves ? { block: held.block, bit: moves[held.bit] } : held);
    const source = sources.includes(entry) ? entry : sources[0];
    if (source === undefined || was.sheet.isSum(source)) continue;
    value[i] = was.sheet.value(source);
    const [oldRow, oldColumn] = [
      Math.floor(source / was.sheet.columns),
      source % was.sheet.columns,
    ];
    if (!shows(was.grid, oldRow, oldColumn)) continue;
    x[i] = xOf(was.grid, oldRow, oldColumn);
    y[i] = yOf(was.grid, oldRow, oldColumn);
  }
  return { ...cells, width: was.grid.cellWidth, height: was.grid.cellHeight, x, y, value };
}

/** Hues set out one after another over this part of the time, so that the eye can follow one. */
const STAGGER = 0.35;

function eased(t: number): number {
  const within = Math.min(1, Math.max(0, t));
  return within * within * (3 - 2 * within);
}

export function cellsBetween(starts: Cells, ends: Cells, progress: number): Cells {
  const byHue = Array.from({ length: 8 }, (_, hue) =>
    eased((progress - (STAGGER * hue) / 7) / (1 - STAGGER)),
  );
  const [x, y, value] = [ends.x.slice(), ends.y.slice(), ends.value.slice()];
  for (let i = 0; i < x.length; i++) {
    const toGo = 1 - byHue[ends.hue[i] & 7];
    x[i] += toGo * (starts.x[i] - x[i]);
    y[i] += toGo * (starts.y[i] - y[i]);
    if (toGo > 0.5) value[i] = starts.value[i];
  }
  const size = (side: 'width' | 'height'): number =>
    starts[side] + eased(progress) * (ends[side] - starts[side]);
  return { ...ends, x, y, value, width: size('width'), height: size('height') };
}
