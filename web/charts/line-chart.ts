/** Curves on two logarithmic axes, or two linear ones, each named at its end. */
import * as Plot from '@observablehq/plot';
import { axisHeight, baseOptions, evenTicks, logAxis, logTicks, metricsFor } from './drawing.ts';
import { tickNumber, type Drawing } from './drawing.ts';

export interface Line {
  readonly label: string;
  readonly colour: string;
  /** One for each x. */
  readonly values: readonly number[];
  readonly dashed?: boolean;
  /** The indexes at which it is marked with a dot. A line with any is drawn bold. */
  readonly marked?: readonly number[];
}

export interface Axes {
  readonly xs: readonly number[];
  readonly x: string;
  readonly y: string;
  readonly formatX?: (value: number) => string;
  /** The xs that are numbered, if not all. */
  readonly ticks?: readonly number[];
  /** They are not evenly spaced on the axis, so each is numbered if it has room. */
  readonly isUneven?: boolean;
  /** An upright line, with its words at the top. */
  readonly rule?: { readonly x: number; readonly label: string };
  /** The least height of the frame, in pixels. */
  readonly height?: number;
  /** Both axes rise in even steps, and y from zero. */
  readonly isLinear?: boolean;
}

/** Moves positions in ascending order apart to `gap`, upwards and then back under `most`. */
function spreadOut(positions: readonly number[], gap: number, most: number): number[] {
  const spread = [...positions];
  for (let i = 1; i < spread.length; i++) spread[i] = Math.max(spread[i], spread[i - 1] + gap);
  return spread.map((position, i) => Math.min(position, most - (spread.length - 1 - i) * gap));
}

/** Dots; then dashes, with one more dot between them each time. */
const pattern = (i: number): string => (i === 0 ? '0 5' : `9 5${' 0 5'.repeat(i - 1)}`);

/** Each line's dash array. Of lines that share a colour, the last is solid and no two are alike. */
export function dashesOf(lines: readonly Line[]): (string | undefined)[] {
  return lines.map(({ colour, dashed }, i) => {
    if (dashed) return '7 5';
    const later = lines.slice(i + 1).filter((line) => line.colour === colour && !line.dashed);
    return later.length > 0 ? pattern(later.length - 1) : undefined;
  });
}

/** As many of the ticks as keep their distance, `first` before all. */
function apart(
  ticks: readonly number[],
  areApart: (a: number, b: number) => boolean,
  first = ticks[0],
): number[] {
  const kept = [first];
  for (const tick of ticks)
    if (kept.every((other) => other !== tick && areApart(tick, other))) kept.push(tick);
  return kept.sort((a, b) => a - b);
}

function ruleMarks({ x, label }: NonNullable<Axes['rule']>, isLate: boolean): Plot.Markish {
  return [
    Plot.ruleX([x], { strokeDasharray: '4 3' }),
    Plot.text([label], {
      ...{ x, frameAnchor: 'top', fontWeight: 700 },
      ...(isLate ? { dx: -6, textAnchor: 'end' } : { dx: 6, textAnchor: 'start' }),
    }),
  ];
}

export function lineChart(lines: readonly Line[], axes: Axes): Drawing {
  const { xs, formatX = tickNumber, ticks: numbered = xs, rule, height = 300, isLinear } = axes;
  const type = isLinear ? 'linear' : 'log';
  const [place, valueAt] = isLinear ? [Number, Number] : [Math.log, Math.exp];
  const [first, last] = [xs[0], xs.at(-1)!];
  const dashes = dashesOf(lines);
  const drawn = lines.map((line, i) => ({ ...line, dash: dashes[i] }));
  const byEnd = drawn.toSorted((a, b) => a.values.at(-1)! - b.values.at(-1)!);
  const sharesColours = drawn.some(({ dash, dashed }) => dash && !dashed);
  return (width) => {
    const metrics = metricsFor(width);
    const { fontSize, narrow } = metrics;
    // The length of the piece of each line that stands before its name. A phone has no room for it.
    const sample = sharesColours && !narrow ? 24 : 0;
    const inner = Math.max(height, 1.15 * fontSize * lines.length);
    const all = lines.flatMap(({ values }) => values);
    const domain = [isLinear ? 0 : Math.min(...all) / 1.3, Math.max(...all) * 1.15];
    const [low, high] = domain.map(place);
    const ends = byEnd.map(({ values }) => place(values.at(-1)!));
    const labelsAt = spreadOut(ends, (1.05 * fontSize * (high - low)) / inner, high).map(valueAt);
    const ticks = isLinear ? evenTicks(high, 7) : logTicks(domain, 7);
    const marginLeft = metrics.widthOf(ticks.map(tickNumber)) + 14;
    const marginRight = metrics.widthOf(lines.map(({ label }) => label)) + 22 + sample;
    const tickWidth = metrics.widthOf(numbered.map(formatX)) + 16;
    const frameWidth = Math.max(1, width - marginLeft - marginRight);
    const every = Math.ceil((numbered.length * tickWidth) / frameWidth);
    const pixel = (place(last) - place(first)) / frameWidth;
    const pastEnd = (pixels: number): number => valueAt(place(last) + pixels * pixel);
    const xTicks = axes.isUneven
      ? apart(numbered, (a, b) => Math.abs(place(a) - place(b)) >= tickWidth * pixel, rule?.x)
      : numbered.filter((_, i) => i % every === 0);
    const marginTop = 2 * fontSize;
    return {
      ...baseOptions(width),
      height: marginTop + inner + axisHeight(metrics),
      ...{ marginTop, marginLeft, marginRight, marginBottom: axisHeight(metrics) },
      x: { type, domain: [first, last] },
      y: { type, domain, ticks, grid: true },
      marks: [
        logAxis(axes.x, xTicks, metrics, formatX),
        Plot.axisY(ticks, {
          text: tickNumber,
          label: isLinear ? axes.y : `${axes.y} (logarithmic)`,
          labelArrow: 'none',
        }),
        rule && ruleMarks(rule, 2 * place(rule.x) > place(first) + place(last)),
        ...byEnd.flatMap(({ label, colour, values, dash, marked = [] }, i) => {
          const points = values.map((value, at): [number, number] => [xs[at], value]);
          const bold = marked.length > 0;
          const stroke = { stroke: colour, strokeDasharray: dash };
          const name = { x1: pastEnd(12), y1: labelsAt[i], y2: labelsAt[i] };
          return [
            Plot.line(points, { ...stroke, strokeWidth: bold && !narrow ? 3.5 : bold ? 2.5 : 2 }),
            Plot.dot(
              points.filter((_, at) => marked.includes(at)),
              { fill: colour, r: fontSize / 3.3 },
            ),
            Plot.link([0], {
              ...name,
              x2: last,
              y2: values.at(-1),
              stroke: colour,
              strokeWidth: 0.5,
            }),
            sample
              ? Plot.link([0], {
                  ...name,
                  ...stroke,
                  x2: pastEnd(12 + sample),
                  strokeWidth: 2,
                  strokeLinecap: 'round',
                })
              : null,
            Plot.text([label], {
              ...{ x: last, y: labelsAt[i], dx: 16 + sample, textAnchor: 'start' },
              ...{ fill: colour, fontWeight: bold ? 700 : undefined },
            }),
          ];
        }),
      ],
    };
  };
}
