/** What all charts share: their type sizes, their colours, and a legend inside the picture. */
import * as Plot from '@observablehq/plot';

/** A chart for a given width in pixels. */
export type Drawing = (width: number) => Plot.PlotOptions;

export const INK = 'var(--ink)';
export const SOFT_INK = 'var(--ink-soft)';
export const SURFACE = 'var(--surface)';

export function techniqueColour(technique?: string): string {
  return technique ? `var(--technique-${technique})` : SOFT_INK;
}

export interface Metrics {
  readonly narrow: boolean;
  readonly fontSize: number;
  /** The width of the longest of some texts, near enough to set a margin by. */
  widthOf(texts: readonly string[]): number;
}

/** On a wide screen the type is large enough for the back of a lecture hall. */
export function metricsFor(width: number): Metrics {
  const narrow = width < 640;
  const fontSize = narrow ? 13 : 18;
  const widthOf = (texts: readonly string[]): number =>
    Math.ceil(0.49 * fontSize * Math.max(0, ...texts.map(({ length }) => length)));
  return { narrow, fontSize, widthOf };
}

export function baseOptions(width: number): Plot.PlotOptions {
  const fontSize = `${metricsFor(width).fontSize}px`;
  return {
    width,
    style: { fontSize, fontFamily: 'var(--font-text)', color: INK, overflow: 'visible' },
    color: { type: 'identity' },
    opacity: { type: 'identity' },
    symbol: { type: 'identity' },
  };
}

/** Room for an axis and its title under a chart. */
export const axisHeight = ({ fontSize }: Metrics): number => 2.5 * fontSize + 10;

type AxisTitle = Pick<Plot.ScaleOptions, 'label' | 'labelAnchor' | 'labelArrow' | 'labelOffset'>;

export function axisOptions(label: string, metrics: Metrics): AxisTitle {
  return { label, labelAnchor: 'center', labelArrow: 'none', labelOffset: axisHeight(metrics) - 4 };
}

export const tickNumber = (value: number): string => value.toLocaleString('en-US');

/** Round numbers between the ends of a logarithmic axis, as many as there is room for. */
export function logTicks([least, most]: readonly number[], room: number): number[] {
  const decades = Math.log10(most / least);
  const steps = 3 * decades <= room ? [1, 2, 5] : 2 * decades <= room ? [1, 3] : [1];
  return Array.from({ length: 24 }, (_, i) => steps.map((step) => step * 10 ** (i - 12)))
    .flat()
    .filter((tick) => tick >= least && tick <= most);
}

/** Round numbers from zero up a linear axis, as many as there is room for. */
export function evenTicks(most: number, room: number): number[] {
  const [step] = logTicks([most / room, Infinity], Infinity);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, i) => i * step);
}

/** Left to itself, Plot drops the labels of some ticks on a logarithmic axis. */
export function logAxis(
  title: string,
  ticks: readonly number[],
  metrics: Metrics,
  format = tickNumber,
): Plot.Markish {
  return Plot.axisX(ticks, { ...axisOptions(title, metrics), text: format });
}

/** How a series is marked. */
export interface Key {
  readonly label: string;
  readonly colour: string;
  readonly symbol?: Plot.SymbolName | 'tick';
  readonly hollow?: boolean;
  readonly opacity?: number;
}

const TICK: Plot.SymbolImplementation = {
  draw(path: CanvasPath, size: number) {
    const half = Math.sqrt(size) * 0.9;
    path.moveTo(0, -half);
    path.lineTo(0, half);
  },
};

export function dotStyle({ colour, symbol = 'square', hollow, opacity }: Key): Plot.DotOptions {
  return {
    symbol: symbol === 'tick' ? TICK : symbol,
    stroke: colour,
    strokeWidth: symbol === 'tick' ? 3 : hollow ? 2 : 1,
    fill: hollow ? 'none' : colour,
    fillOpacity: opacity,
  };
}

/**
 * Plot's own legends stand outside the SVG, and would be missing from an exported one. This one
 * wraps above the frame: make `height` the top margin, and give the left one.
 */
export function legend(
  keys: readonly Key[],
  width: number,
): { height: number; marks(marginLeft: number, marginTop?: number): Plot.Markish[] } {
  const { fontSize, widthOf } = metricsFor(width);
  const lineHeight = 1.35 * fontSize;
  let [x, y] = [0, 0];
  const placed = keys.map((key) => {
    const room = widthOf([key.label]) + 2 * fontSize;
    if (x > 0 && x + room > width + fontSize) [x, y] = [0, y + lineHeight];
    x += room;
    return { key, x: x - room, y: y + lineHeight / 2 };
  });
  const height = keys.length > 0 ? y + lineHeight + 8 : 4;
  return {
    height,
    marks: (marginLeft, marginTop = height) =>
      placed.flatMap(({ key, x, y }) => {
        const at = { frameAnchor: 'top-left', dy: y - marginTop } as const;
        const dx = x - marginLeft + 0.45 * fontSize;
        return [
          Plot.dot([0], { ...at, ...dotStyle(key), dx, r: 0.36 * fontSize }),
          Plot.text([key.label], { ...at, dx: dx + 0.7 * fontSize, lineAnchor: 'middle' }),
        ];
      }),
  };
}
