/** Paints a scene on a canvas. */
import { digitsOf } from './digits.ts';
import { cssOf, type Palette } from './palette.ts';
import type { Cells, Path, Scene, Text } from './scene.ts';

type Context = CanvasRenderingContext2D;

/** Past this many, cells are written as pixels: a call for each would take longer than a frame. */
const MOST_DRAWN_CELLS = 1100;

const isDense = (cells: Cells): boolean => cells.x.length > MOST_DRAWN_CELLS;

let spareImage: ImageData | undefined;

function paintPixels(context: Context, layers: Cells[], palette: Palette, ratio: number): void {
  const { width, height } = context.canvas;
  if (spareImage?.width !== width || spareImage.height !== height) {
    spareImage = new ImageData(width, height);
  }
  const pixels = new Uint32Array(spareImage.data.buffer).fill(0);
  const colours = new Uint32Array(
    Uint8Array.from(palette.cells.flatMap((c) => [...c, 255])).buffer,
  );
  for (const { x, y, hue, value, width: cellWidth, height: cellHeight } of layers) {
    for (let i = 0; i < x.length; i++) {
      const left = Math.max(0, Math.round(x[i] * ratio));
      const top = Math.max(0, Math.round(y[i] * ratio));
      const right = Math.min(width, Math.round((x[i] + cellWidth) * ratio));
      const bottom = Math.min(height, Math.round((y[i] + cellHeight) * ratio));
      const colour = colours[2 * hue[i] + value[i]];
      for (let row = top * width; row < bottom * width; row += width) {
        for (let at = row + left; at < row + right; at++) pixels[at] = colour;
      }
    }
  }
  context.putImageData(spareImage, 0, 0);
}

function paintCells(context: Context, cells: Cells, palette: Palette, ratio: number): void {
  const snap = (n: number): number => Math.round(n * ratio) / ratio;
  const { x, y, hue, value, width, height } = cells;
  const styles = palette.cells.map(cssOf);
  let last = -1;
  for (let i = 0; i < x.length; i++) {
    const colour = 2 * hue[i] + value[i];
    if (colour !== last) context.fillStyle = styles[(last = colour)];
    const [left, top] = [snap(x[i]), snap(y[i])];
    context.fillRect(left, top, snap(x[i] + width) - left, snap(y[i] + height) - top);
  }
}

function paintPath(context: Context, shape: Path, palette: Palette): void {
  const path = new Path2D(shape.d);
  context.globalAlpha = shape.opacity ?? 1;
  if (shape.fill) {
    context.fillStyle = palette.ink(shape.fill);
    context.fill(path);
  }
  if (shape.stroke) {
    context.strokeStyle = palette.ink(shape.stroke);
    context.lineWidth = shape.weight ?? 1;
    context.stroke(path);
  }
  context.globalAlpha = 1;
}

/** `ratio` is the canvas's pixels to a unit of the scene. Dense cells lie behind all else. */
export function paint(context: Context, scene: Scene, palette: Palette, ratio: number): void {
  const dense = scene.shapes.filter((shape) => shape.type === 'cells').filter(isDense);
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  if (dense.length > 0) paintPixels(context, dense, palette, ratio);
  else context.clearRect(0, 0, scene.width + 1, scene.height + 1);
  context.textBaseline = 'alphabetic';
  context.lineJoin = 'round';

  let lastFont = '';
  const write = ({ x, y, text, size, ink, align, mono, bold }: Text): void => {
    const font = `${bold ? 600 : 400} ${size}px ${mono ? palette.monoFont : palette.textFont}`;
    if (font !== lastFont) context.font = lastFont = font;
    context.textAlign = align ?? 'left';
    context.fillStyle = palette.ink(ink);
    context.fillText(text, x, y + 0.35 * size);
  };
  for (const shape of scene.shapes) {
    if (shape.type === 'text') write(shape);
    else if (shape.type === 'path') paintPath(context, shape, palette);
    else {
      if (!isDense(shape)) paintCells(context, shape, palette, ratio);
      digitsOf(shape).forEach(write);
    }
  }
}
