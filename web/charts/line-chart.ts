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
export function spreadOut(positions: readonly number[], gap: number, most: number): number[] {
  const spread = [...positions];
  for (let i = 1; i < spread.length; i++) spread[i] = Math.max(spread[i], spread[i - 1] + gap);
  return spread.map((position, i) => Math.min(position, most - (spread.length - 1 - i) * gap));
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
  return (width) => {
    const metrics = metricsFor(width);
    const { fontSize, narrow } = metrics;
    const inner = Math.max(height, 1.15 * fontSize * lines.length);
    const all = lines.flatMap(({ values }) => values);
    const domain = [isLinear ? 0 : Math.min(...all) / 1.3, Math.max(...all) * 1.15];
    const [low, high] = domain.map(place);
    const byEnd = lines.toSorted((a, b) => a.values.at(-1)! - b.values.at(-1)!);
    const ends = byEnd.map(({ values }) => place(values.at(-1)!));
    const labelsAt = spreadOut(ends, (1.05 * fontSize * (high - low)) / inner, high).map(valueAt);
    const ticks = isLinear ? evenTicks(high, 7) : logTicks(domain, 7);
    const marginLeft = metrics.widthOf(ticks.map(tickNumber)) + 14;
    const marginRight = metrics.widthOf(lines.map(({ label }) => label)) + 22;
    const tickWidth = metrics.widthOf(numbered.map(formatX)) + 16;
    const frameWidth = Math.max(1, width - marginLeft - marginRight);
    const every = Math.ceil((numbered.length * tickWidth) / frameWidth);
    const leastGap = ((place(last) - place(first)) * tickWidth) / frameWidth;
    const xTicks = axes.isUneven
      ? apart(numbered, (a, b) => Math.abs(place(a) - place(b)) >= leastGap, rule?.x)
      : numbered.filter((_, i) => i % every === 0);
    const marginTop = 2 * fontSize;
    return {
      ...baseOptions(width),
      height: marginTop + inner + axisHeight(metrics),
      ...{ marginTop, marginLeft, marginRight, marginBottom: axisHeight(metrics) },
      x: { type },
      y: { type, domain, ticks, grid: true },
      marks: [
        logAxis(axes.x, xTicks, metrics, formatX),
        Plot.axisY(ticks, {
          text: tickNumber,
          label: isLinear ? axes.y : `${axes.y} (logarithmic)`,
          labelArrow: 'none',
        }),
        rule && ruleMarks(rule, 2 * place(rule.x) > place(first) + place(last)),
        ...byEnd.flatMap(({ label, colour, values, dashed, marked = [] }, i) => {
          const points = values.map((value, at): [number, number] => [xs[at], value]);
          const bold = marked.length > 0;
          const leader = Plot.link([0], {
            ...{ x1: xs.at(-1), y1: values.at(-1), x2: xs.at(-1), y2: labelsAt[i] },
            ...{ dx: 9, stroke: colour, strokeWidth: 1 },
          });
          return [
            Plot.line(points, {
              stroke: colour,
              strokeWidth: bold && !narrow ? 3.5 : bold ? 2.5 : 1.5,
              strokeDasharray: dashed ? '7 5' : undefined,
            }),
            Plot.dot(
              points.filter((_, at) => marked.includes(at)),
              { fill: colour, r: fontSize / 3.3 },
            ),
            leader,
            Plot.text([label], {
              ...{ x: xs.at(-1), y: labelsAt[i], dx: 14, textAnchor: 'start' },
              ...{ fill: colour, fontWeight: bold ? 700 : undefined },
            }),
          ];
        }),
      ],
    };
  };
}
