/** The chart of each view, from the data of its report. */
import { MANY_SHORT, ONE_LONG, sizeOfTraffic } from '../../../tools/bench/aead-tasks.ts';
import type { Strip } from '../../../tools/bench/class-results.ts';
import { figure, percent } from '../../../tools/bench/figures.ts';
import { LENGTHS } from '../../../tools/bench/studies/message-length.ts';
import { isKeyless, type Named, type Report } from '../../../tools/bench/study.ts';
import type { VIEWS, ViewId } from '../../../tools/bench/views.ts';
import { sizeInWords } from '../../../model/text.ts';
import { count } from '../../../model/words.ts';
import { barChart } from '../../charts/bar-chart.ts';
import { dotChart } from '../../charts/dot-chart.ts';
import { INK, metricsFor, SOFT_INK, techniqueColour } from '../../charts/drawing.ts';
import type { Drawing, Key } from '../../charts/drawing.ts';
import { lineChart } from '../../charts/line-chart.ts';
import { mapDrawing, casesDrawing, type Scene } from './grid-drawings.ts';
import { cheapest } from '../../../model/lists.ts';

type DataOf<Id extends ViewId> = ReturnType<(typeof VIEWS)[Id]['report']>['data'];

const PALE = 0.35;
const colourOf = ({ technique }: Named): string => techniqueColour(technique);
const origin = (i: number): string => `var(--origin-${i})`;

function throughput(rows: DataOf<'throughput'>, { isDecided }: Scene): Drawing {
  const limit: Key = { label: 'the most that its operations allow', colour: INK, symbol: 'tick' };
  const keys: Key[] = [
    { label: 'median', colour: SOFT_INK },
    { label: 'best', colour: SOFT_INK, opacity: PALE },
    ...(rows.some((row) => row.limit) ? [limit] : []),
  ];
  const winner = cheapest(rows, ({ cycles }) => cycles);
  return (width) => {
    const cycles = metricsFor(width).narrow ? 'c/B' : 'cycles/byte';
    const bars = rows.map((row) => ({
      label: row.label,
      parts: [
        { value: row.median, colour: colourOf(row) },
        { value: row.best - row.median, colour: colourOf(row), opacity: PALE },
      ],
      markers: row.limit ? [{ value: row.limit, key: limit }] : [],
      text: `${figure(row.best)} MB/s · ${figure(row.cycles)} ${cycles}`,
      strong: isDecided && row === winner,
    }));
    return barChart(bars, 'MB/s (longer is faster)', keys)(width);
  };
}

function latency(rows: DataOf<'latency'>, { isDecided }: Scene): Drawing {
  const winner = cheapest(rows, ({ keyReady }) => keyReady);
  const bars = rows.map((row) => ({
    label: row.label,
    parts: [
      { value: row.keyReady, colour: colourOf(row) },
      {
        value: Math.max(0, (row.newKey ?? 0) - row.keyReady),
        colour: colourOf(row),
        opacity: PALE,
      },
    ],
    text: `${figure(row.keyReady)}${row.newKey ? ` or ${figure(row.newKey)}` : ''} ns`,
    strong: isDecided && row === winner,
  }));
  const keys = [
    { label: 'round keys ready', colour: SOFT_INK },
    { label: 'with the key schedule', colour: SOFT_INK, opacity: PALE },
  ];
  return barChart(
    bars,
    'nanoseconds (shorter is faster)',
    rows.some((row) => row.newKey) ? keys : [],
  );
}

function length(curves: DataOf<'length'>, { isDecided }: Scene): Drawing {
  const winners = LENGTHS.map((_, i) => cheapest(curves, ({ cycles }) => cycles[i]));
  const lines = curves.map((curve) => ({
    label: curve.label,
    colour: colourOf(curve),
    values: curve.cycles,
    marked: winners.flatMap((winner, i) => (isDecided && winner === curve ? i : [])),
  }));
  return lineChart(lines, {
    xs: LENGTHS,
    x: 'blocks (a dot marks the winner)',
    y: 'cycles per byte',
  });
}

/** Shares and not cycles: next to a table kernel, a bitsliced one's phases would be slivers. */
function phases(rows: DataOf<'phases'>): Drawing {
  const names = { key: 'key schedule', pack: 'pack', rounds: 'rounds', unpack: 'unpack' };
  const parts = (['key', 'pack', 'rounds', 'unpack'] as const)
    .filter((part) => rows.some((row) => row[part]))
    .map((part) => ({
      part,
      label: names[part],
      colour: `var(--role-${part})`,
    }));
  return (width) => {
    const { narrow } = metricsFor(width);
    const bars = rows.map((row) => {
      const paper = row.publishedRatio ? ` (paper: ${percent(row.publishedRatio)})` : '';
      const ratio = `cycles/byte${row.ratio ? ` · ratio ${percent(row.ratio)}${paper}` : ''}`;
      return {
        label: row.label,
        parts: parts.map(({ part, colour }) => ({
          value: (100 * (row[part] ?? 0)) / row.total,
          colour,
        })),
        text: `${figure(row.total)} ${narrow ? 'c/B' : ratio}`,
      };
    });
    return barChart(bars, '% of the time', parts)(width);
  };
}

function summary(rows: DataOf<'summary'>, { state }: Scene): Drawing {
  const [forward, back] = isKeyless(state) ? ['permutation', 'inverse'] : ['ECB', 'decrypt'];
  const keys = {
    floor: { label: 'floor', colour: INK, symbol: 'tick' },
    ecb: { label: forward, colour: INK, symbol: 'circle' },
    decrypt: { label: back, colour: origin(0), symbol: 'triangle', hollow: true },
    ctr: { label: 'CTR', colour: origin(1), symbol: 'diamond', hollow: true },
    library: { label: 'library call', colour: origin(2), symbol: 'square', hollow: true },
    manyKeys: { label: '1,000 keys × 1 block', colour: origin(3), symbol: 'star' },
    sealLong: { label: `seal ${sizeOfTraffic(ONE_LONG)}`, colour: origin(4), symbol: 'diamond' },
    sealShort: {
      label: `seal ${sizeOfTraffic(MANY_SHORT)}`,
      colour: origin(5),
      symbol: 'triangle',
    },
  } satisfies Record<string, Key>;
  const names = (Object.keys(keys) as (keyof typeof keys)[]).filter((name) =>
    rows.some((row) => row[name]),
  );
  const lifts: Partial<Record<keyof typeof keys, number>> = { decrypt: -1, library: 1 };
  const dotRows = rows.map((row) => ({
    label: row.label,
    dots: names.flatMap((name) =>
      row[name] ? { value: row[name], key: keys[name], lift: lifts[name] } : [],
    ),
    text: `${isKeyless(state) ? 'bare' : 'ECB'} ${figure(row.ecb)}`,
  }));
  return dotChart(
    dotRows,
    'cycles per byte',
    names.map((name) => keys[name]),
  );
}

/** Past this many workers to a core, the ideal would press the measured line flat on even axes. */
const MOST_CROWDING = 4;

/** Kernels differ by orders of magnitude, so several take logarithmic axes. */
function cores({ curves, counts, cores }: DataOf<'cores'>): Drawing {
  const isAlone = curves.length === 1;
  const fastest = cheapest(curves, ({ speeds }) => -speeds[0]);
  const ideal = counts.map((workers) => workers * fastest.speeds[0]);
  const lines = curves.map((curve) => ({
    label: isAlone ? 'measured' : curve.label,
    colour: colourOf(curve),
    values: curve.speeds,
    marked: [...counts.keys()],
  }));
  const most = counts.at(-1)!;
  return lineChart([{ label: 'ideal', colour: SOFT_INK, dashed: true, values: ideal }, ...lines], {
    xs: counts,
    isUneven: true,
    height: 250,
    x: 'workers at once',
    y: isAlone ? `MB/s in all, ${fastest.label}` : 'MB/s in all',
    rule: cores && cores <= most ? { x: cores, label: count(cores, 'logical core') } : undefined,
    isLinear: isAlone && most <= MOST_CROWDING * (cores ?? most),
  });
}

function cache(rows: DataOf<'cache'>, { isDecided }: Scene): Drawing {
  const colour = techniqueColour('table');
  const modelled: Key = { label: 'modelled', colour: INK, symbol: 'diamond' };
  const published: Key = {
    label: 'the paper’s model',
    colour: SOFT_INK,
    symbol: 'circle',
    hollow: true,
  };
  const winner = cheapest(rows, ({ measured }) => measured ?? Infinity);
  return (width) => {
    const bars = rows.map((row) => {
      const figures = Object.entries({ measured: row.measured, modelled: row.modelled });
      const texts = figures.flatMap(([name, value]) => (value ? `${figure(value)} ${name}` : []));
      if (!row.measured) texts.push('no such kernel');
      return {
        label: row.bytes ? `${row.label}, ${sizeInWords(row.bytes)}` : row.label,
        parts: [{ value: row.measured ?? 0, colour }],
        markers: [
          ...(row.published ? [{ value: row.published, key: published }] : []),
          ...(row.modelled ? [{ value: row.modelled, key: modelled }] : []),
        ],
        text: metricsFor(width).narrow ? texts[0] : texts.join(', '),
        strong: isDecided && row === winner && row.measured !== undefined,
      };
    });
    const keys = [{ label: 'measured here', colour }, modelled];
    const all = rows.some((row) => row.published) ? [...keys, published] : keys;
    return barChart(bars, 'cycles for one round', all)(width);
  };
}

function memory(rows: DataOf<'memory'>): Drawing {
  const lines = [
    { label: 'modelled', colour: SOFT_INK, dashed: true, values: rows.map((row) => row.modelled) },
    {
      label: 'measured',
      colour: techniqueColour('table'),
      values: rows.map((row) => row.cycles),
      marked: [...rows.keys()],
    },
  ];
  const xs = rows.map(({ bytes }) => bytes);
  return lineChart(lines, { xs, x: 'working set', y: 'cycles for one load', formatX: sizeInWords });
}

function cloud(rows: DataOf<'cloud'>): Drawing {
  const bars = rows.map((row) => ({
    label: row.label,
    parts: [
      {
        value: row.millionsASecond,
        colour: colourOf(row),
        opacity: row.basis === 'measured' ? 1 : PALE,
      },
    ],
    text: `${figure(row.millionsASecond)} million`,
  }));
  const keys = [
    { label: 'measured', colour: SOFT_INK },
    { label: 'modelled from measured phases', colour: SOFT_INK, opacity: PALE },
  ];
  return barChart(
    bars,
    'million readings a second',
    rows.some((row) => row.basis === 'modelled') ? keys : [],
  );
}

function published({ ours, published }: DataOf<'published'>): Drawing {
  const here: Key = { label: 'measured here', colour: INK, symbol: 'circle' };
  const papers = [...new Set(published.map(({ paper }) => paper))];
  const keys = new Map<string, Key>();
  for (const { paper, processor } of published) {
    if (keys.has(processor)) continue;
    const symbol = papers.indexOf(paper) === 0 ? 'diamond' : 'square';
    const label = `${paper.split(/,| et/)[0]}: ${processor.replace(/ \(.*/, '')}`;
    keys.set(processor, { label, symbol, hollow: true, colour: origin(keys.size % 3) });
  }
  const labels = new Set([
    ...ours.map(({ label }) => label),
    ...published.map((row) => row.kernel),
  ]);
  const rows = [...labels].map((label) => {
    const measured = ours.find((row) => row.label === label)?.cycles;
    const theirs = published.filter(({ kernel }) => kernel === label);
    return {
      label,
      dots: [
        ...theirs.map((row) => ({ value: row.cycles, key: keys.get(row.processor)! })),
        ...(measured ? [{ value: measured, key: here }] : []),
      ],
      text: measured ? `${figure(measured)} here` : '',
    };
  });
  return dotChart(rows, 'cycles per byte', [here, ...keys.values()]);
}

const DRAWINGS: { [Id in ViewId]: (data: DataOf<Id>, scene: Scene) => Drawing } = {
  ...{ throughput, latency, length, phases, summary, cores, cache, memory, cloud, published },
  cases: casesDrawing,
  model: mapDrawing,
};

/** `report` must be that view's. */
export function drawingOf(view: ViewId, report: Report, scene: Scene): Drawing {
  return DRAWINGS[view](report.data as never, scene);
}

export function classDrawing(strips: readonly Strip[]): Drawing {
  const median: Key = { label: 'median', colour: INK, symbol: 'tick' };
  const run = { label: 'one run', symbol: 'circle', opacity: 0.45 } as const;
  const doubtful = {
    label: 'noisy, hidden or coarsely timed',
    symbol: 'circle',
    hollow: true,
  } as const;
  const fastest = cheapest(strips, (strip) => -strip.median);
  const rows = strips.map((strip) => {
    const colour = colourOf(strip);
    const keys = [
      { ...run, colour },
      { ...doubtful, colour },
    ];
    const dots = strip.dots.map((dot, i) => ({
      value: dot.speed,
      key: keys[Number(dot.doubtful)],
      lift: strip.dots.length > 5 ? (i % 5) / 2 - 1 : 0,
      title: `${dot.file}: ${figure(dot.speed)} MB/s`,
    }));
    const all = [...dots, { value: strip.median, key: median }];
    return {
      label: strip.label,
      strong: strip === fastest,
      dots: all,
      text: `${figure(strip.median)} MB/s`,
    };
  });
  return dotChart(rows, 'MB/s', [
    { ...run, colour: SOFT_INK },
    { ...doubtful, colour: SOFT_INK },
    median,
  ]);
}
