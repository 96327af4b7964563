import { digitSize, MUTED, UNUSED, type Cells, type Text } from './scene.ts';

/** The 0s and 1s written in cells that are large enough, so that fill is not the only cue. */
export function digitsOf(cells: Cells): Text[] {
  const size = digitSize(cells);
  if (size === 0) return [];
  const used = [...cells.value.keys()].filter((i) => cells.hue[i] !== UNUSED);
  return used.map((i) => ({
    type: 'text',
    x: cells.x[i] + cells.width / 2,
    y: cells.y[i] + cells.height / 2,
    text: String(cells.value[i]),
    size,
    ink: cells.value[i] && cells.hue[i] !== MUTED ? 'surface' : 'ink-soft',
    align: 'center',
    mono: true,
  }));
}
