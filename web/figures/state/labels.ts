/** What is written around a view, and the layout's notation under both. */
import type { Cipher } from '../../../model/ciphers.ts';
import { placementOf, type Layout } from '../../../model/layout.ts';
import type { Term } from '../../../model/layout-notation.ts';
import { boxPath, MONO_ADVANCE, TEXT_ADVANCE, type Shape, type Text } from '../scene/scene.ts';
import { AXIS_ROOM, LABEL_SIZE, TITLE_ROOM, type Panel } from './arrange.ts';
import { xOf, yOf, type Grid } from './grid.ts';
import { groupOf } from './sheets.ts';

export interface Wording {
  readonly title: string;
  /** Follows the title where there is room. */
  readonly aside: string;
  rowName(row: number): string;
}

function small(grid: Grid, x: number, y: number, text: string, more?: Partial<Text>): Text {
  const size = LABEL_SIZE * grid.scale;
  return { type: 'text', x, y, text, size, ink: 'ink-soft', mono: true, ...more };
}

/** The least power of two by which labels must be thinned to be `room` apart. */
const thinning = (room: number, pitch: number): number =>
  2 ** Math.max(0, Math.ceil(Math.log2(room / pitch)));

function rowLabels({ sheet, grid }: Panel, wording: Wording): Text[] {
  const size = LABEL_SIZE * grid.scale;
  const rowPitch = grid.pitchY * grid.folds;
  const every = thinning(rowPitch >= 0.95 * size ? 0 : 2 * size, rowPitch);
  const texts: Text[] = [];
  for (let i = 0; i < grid.rows; i++) {
    if (Math.floor(i / grid.across) % every !== 0) continue;
    const [row, column] = [grid.firstRow + i, grid.firstColumn];
    const y = yOf(grid, row, column) + grid.cellHeight / 2;
    texts.push(
      small(grid, xOf(grid, row, column) - 6, y, wording.rowName(row), { align: 'right' }),
    );
    if (grid.after > 0 && grid.across === 1 && every === 1) {
      const x = xOf(grid, row, column + grid.columns - 1) + grid.pitchX + 10;
      texts.push(small(grid, x, y, sheet.hex(row), { ink: 'ink' }));
    }
  }
  return texts;
}

/** The unit in which a view's columns are numbered, and the number of each. */
function unitOf({ sheet }: Panel, cell: Cipher['cell']): [string, number, (at: number) => number] {
  const { view, columns, inMemoryOrder } = sheet;
  if (inMemoryOrder) return ['byte', 8, (at) => at / 8];
  if (view === 'registers') return ['bit', columns > 16 ? 8 : 1, (at) => columns - 1 - at];
  const number = (at: number): number =>
    Math.floor((cell.from === 'left' ? at : columns - 1 - at) / cell.bits);
  return [cell.name, groupOf(cell), number];
}

function columnLabels(panel: Panel, cell: Cipher['cell']): Text[] {
  const { grid } = panel;
  if (grid.across > 1 || grid.folds > 1) return [];
  const [unit, span, numberAt] = unitOf(panel, cell);
  const y = grid.box.y - (AXIS_ROOM * grid.scale) / 2;
  const character = MONO_ADVANCE * LABEL_SIZE * grid.scale;
  const every = span * thinning(3.5 * character, span * grid.pitchX);
  const texts: Text[] = [];
  let free = 0;
  for (let at = grid.firstColumn; at < grid.firstColumn + grid.columns; at += every) {
    const isFirst = at === grid.firstColumn;
    const text = isFirst ? `${unit} ${numberAt(at)}` : String(numberAt(at));
    const start = xOf(grid, grid.firstRow, at);
    const x = isFirst ? Math.max(grid.box.x, start - (unit.length + 1) * character) : start;
    if (x < free) continue;
    texts.push(small(grid, x, y, text));
    free = x + (text.length + 1) * character;
  }
  return texts;
}

export function labelsOf(panel: Panel, wording: Wording, cell: Cipher['cell']): Text[] {
  const { box, scale } = panel.grid;
  const [size, y] = [15 * scale, box.y - (AXIS_ROOM + TITLE_ROOM / 2) * scale];
  const { title, aside } = wording;
  const fits = (title.length + aside.length) * TEXT_ADVANCE * size <= box.width;
  const text = fits ? `${title}${aside}` : title;
  return [
    { type: 'text', x: box.x, y, text, size, ink: 'ink', bold: true },
    ...columnLabels(panel, cell),
    ...rowLabels(panel, wording),
  ];
}

/**
 * The layout in index-bit notation, one word for each bit of a cell's address, from y = 0 down.
 * Those that differ from the layout `before` are marked: they are what this step exchanged.
 */
export function notationOf(
  layout: Layout,
  before: Layout | undefined,
  width: number,
  scale: number,
): { shapes(top: number): Shape[]; height: number } {
  const { fields, register, position } = placementOf(layout).notation;
  const old = before && placementOf(before).notation;
  const spelt = (name: string, terms: readonly Term[], was?: readonly Term[]) =>
    terms.length === 0
      ? []
      : terms.map(({ text }, i) => ({
          lead: i === 0 ? `${name}(` : '',
          text,
          tail: i === terms.length - 1 ? ')' : '',
          isNew: was !== undefined && was.at(i - terms.length)?.text !== text,
        }));
  const plain = (text: string) => ({ lead: text, text: '', tail: '', isNew: false });
  const words = [
    ...fields.map(({ name, bits, fromLeft }) => plain(`${fromLeft ? '~' : ''}${name}[${bits}]`)),
    plain('→'),
    ...spelt('register', register, old?.register),
    ...spelt('position', position, old?.position),
  ];

  const size = LABEL_SIZE * scale;
  const [character, line] = [MONO_ADVANCE * size, 1.55 * size];
  let [x, y] = [0, 0];
  const placed = words.map((word) => {
    const length = (word.lead + word.text + word.tail).length * character;
    if (x > 0 && x + length > width) [x, y] = [0, y + line];
    x += length + character;
    return { ...word, x: x - length - character, y };
  });
  const shapes = (top: number): Shape[] =>
    placed.flatMap(({ lead, text, tail, isNew, x, y }): Shape[] => {
      const at = x + lead.length * character;
      const length = text.length * character;
      const common = { type: 'text', y: top + y + line / 2, size, mono: true } as const;
      const mark = { x: at, y: top + y + 0.2 * line, width: length, height: 0.6 * line };
      const parts: Text[] = [
        { ...common, x, text: lead, ink: 'ink-soft' },
        { ...common, x: at, text, ink: 'ink', bold: isNew },
        { ...common, x: at + length, text: tail, ink: 'ink-soft' },
      ];
      return [
        ...(isNew ? [{ type: 'path', d: boxPath(mark, 2), fill: 'highlight' } as const] : []),
        ...parts.filter((part) => part.text),
      ];
    });
  return { shapes, height: y + line };
}
