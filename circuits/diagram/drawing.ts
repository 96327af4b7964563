/** A circuit as SVG shapes. The page and the exported file are both made from them. */
import { wireBits, type Circuit, type Op } from '../circuit.ts';
import { defaultNames, INFIX } from '../netlist.ts';
import { MAX_SBOX_BITS } from '../table.ts';
import { layOut, type Layout, type Spot } from './layout.ts';
import { wireSlices } from './signals.ts';

export interface Shape {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly content?: string | readonly Shape[];
}

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
}

export interface Palette {
  readonly ground: string;
  readonly ink: string;
  /** A wire that carries 0, and an empty cell of a slice. */
  readonly low: string;
  readonly empty: string;
  readonly high: string;
  readonly highlight: string;
  readonly groups: readonly string[];
  readonly font: string;
}

/** Gates that belong together, such as those that one look-up table covers. Groups may overlap. */
export interface GateGroup {
  readonly label: string;
  /** The wires that the gates drive. The label stands under the last of them. */
  readonly wires: readonly number[];
}

export interface DiagramOptions {
  /** The wires' names and the outputs', as `parseNetlist` gives them. */
  readonly names?: readonly string[];
  readonly outputNames?: readonly string[];
  /** The input whose signals are shown; among slices, the lane that is marked. */
  readonly input?: number;
  /** Shows each wire's slice: its value for all inputs at once. Up to 8 inputs. */
  readonly slices?: boolean;
  readonly groups?: readonly GateGroup[];
  /** A wire to pick out, with its gate. */
  readonly focus?: number;
}

/** Outlines around a gate's centre. Operands arrive from the left, PIN above and below it. */
const AND = 'M-13-11h14a11 11 0 010 22h-14z';
const OR = 'M-14-11q19-1 27 11q-8 12-27 11q7-11 0-22z';
const OUTLINES: Record<Op, string> = {
  and: AND,
  andnot: AND,
  or: OR,
  xor: `${OR}M-18-11q7 11 0 22q7-11 0-22`,
  not: 'M-9-12L12 0l-21 12zM12 0a3 3 0 106 0a3 3 0 10-6 0',
};
const PIN = 5;
const LANES_A_ROW = 16;
const CELL_WIDTH = 4;
const LONGEST_NAME = 8;

const shape = (
  tag: string,
  attributes: Shape['attributes'],
  content?: Shape['content'],
): Shape => ({
  tag,
  attributes,
  content,
});

/** What does not change with the input: lay a circuit out once, and draw it many times. */
export interface Plan extends Layout {
  readonly circuit: Circuit;
  readonly slices?: readonly (readonly number[])[];
  /** The distance between columns, half of what a gate takes of it, and a slice's cell's height. */
  readonly pitch: number;
  readonly reach: number;
  readonly cellHeight: number;
}

export function planDiagram(circuit: Circuit, withSlices = false, withGroups = false): Plan {
  const slices = withSlices && circuit.inputs <= MAX_SBOX_BITS ? wireSlices(circuit) : undefined;
  const rows = slices ? Math.ceil(slices[0].length / LANES_A_ROW) : 0;
  const cellHeight = rows > 4 ? 2 : rows > 1 ? 4 : 9;
  const below = 17 + (slices ? rows * cellHeight + 4 : 0);
  const layout = layOut(circuit, {
    input: [22, below],
    gate: [29, below + (withGroups ? 12 : 0)],
    pass: [6, 6],
    output: [22, below],
  });
  const [pitch, reach] = slices ? [100, 32] : [84, 20];
  return { ...layout, circuit, slices, pitch, reach, cellHeight };
}

const MARGIN = 40;
const xOf = ({ pitch }: Plan, { column }: Spot): number => MARGIN + column * pitch;

/** Operands keep their order from top to bottom, so that they do not cross at the gate. */
function pinOf({ sources, y }: Spot, operand: number): number {
  if (sources.length < 2) return y;
  const upper = sources[0].y <= sources[1].y ? 0 : 1;
  return operand === upper ? y - PIN : y + PIN;
}

/** The wire into one operand of a spot, from the centre of its source. */
function trackInto(plan: Plan, spot: Spot, operand: number): string {
  const source = spot.sources[operand];
  const [from, to, y] = [xOf(plan, source), xOf(plan, spot), pinOf(spot, operand)];
  const [start, end, middle] = [from + plan.reach, to - plan.reach, (from + to) / 2];
  return `M${from} ${source.y}H${start}C${middle} ${source.y} ${middle} ${y} ${end} ${y}H${to}`;
}

/** `t3 = x3 ^ t2`, for a wire that a gate drives. */
export function equationOf(circuit: Circuit, names: readonly string[], wire: number): string {
  const { op, args } = circuit.gates[wire - circuit.inputs];
  return `${names[wire]} = ${INFIX[op](names[args[0]], names[args[1]])}`;
}

export function drawDiagram(plan: Plan, options: DiagramOptions, palette: Palette): Drawing {
  const { circuit, columns, slices } = plan;
  const { names = defaultNames(circuit), outputNames, input, groups = [], focus } = options;
  const bits = input === undefined || slices ? undefined : wireBits(circuit, input);
  const spots = columns.flat();
  const tracks = names.map(() => '');
  for (const spot of spots)
    spot.sources.forEach(({ wire }, operand) => (tracks[wire] += trackInto(plan, spot, operand)));
  const solid = spots.filter(({ kind }) => kind !== 'pass');
  const starts = new Map(solid.filter((s) => s.kind !== 'output').map((s) => [s.wire, s]));

  const text = (x: number, y: number, words: string, more: Shape['attributes'] = {}): Shape =>
    shape('text', { x, y, fill: palette.ink, stroke: 'none', ...more }, words);

  const wires = tracks.map((d, wire) =>
    shape('path', {
      d,
      'data-wire': wire,
      'data-column': starts.get(wire)!.column,
      stroke: bits?.[wire] ? palette.high : palette.low,
      'stroke-width': bits?.[wire] ? 2.6 : 1.1,
    }),
  );

  function gateParts(spot: Spot): Shape[] {
    const { op } = circuit.gates[spot.wire - circuit.inputs];
    const bubble = shape('circle', { cx: -16, cy: pinOf(spot, 1) - spot.y, r: 3 });
    return [
      shape('title', {}, equationOf(circuit, names, spot.wire)),
      shape('path', { d: OUTLINES[op] }),
      ...(op === 'andnot' ? [bubble] : []),
    ];
  }

  function nameOf(spot: Spot): string {
    const bit = circuit.outputs.length - 1 - columns.at(-1)!.indexOf(spot);
    const name = spot.kind === 'output' ? (outputNames?.[bit] ?? `y${bit}`) : names[spot.wire];
    return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
  }

  const nodes = solid.map((spot) => {
    const { kind, wire, y } = spot;
    const box = shape('rect', { x: -10, y: -10, width: 20, height: 20, rx: 4 });
    const isHigh = bits?.[wire] === 1;
    const digit = { fill: isHigh ? palette.high : palette.ink, 'font-weight': isHigh ? 800 : 400 };
    return shape(
      'g',
      {
        transform: `translate(${xOf(plan, spot)} ${y})`,
        'data-kind': kind,
        'data-wire': wire,
        fill: wire === focus ? palette.highlight : palette.ground,
        stroke: palette.ink,
        'stroke-width': wire === focus ? 2.2 : 1.3,
      },
      [
        ...(kind === 'gate' ? gateParts(spot) : [box]),
        text(0, -15, nameOf(spot), { 'font-weight': kind === 'gate' ? 400 : 700 }),
        ...(bits ? [text(kind === 'gate' ? -2 : 0, 4.3, String(bits[wire]), digit)] : []),
        ...(slices ? sliceParts(plan, slices[wire], input, palette) : []),
      ],
    );
  });

  const halos = groups.map(({ label, wires }, index) => {
    const colour = palette.groups[index % palette.groups.length];
    const members = wires.flatMap((wire) => starts.get(wire) ?? []);
    const within = members.flatMap((spot) =>
      spot.sources.flatMap(({ wire }, i) =>
        wires.includes(wire) ? wholeTrack(plan, spot, i) : [],
      ),
    );
    const dots = members.map((spot) => `M${xOf(plan, spot) - 5} ${spot.y}h6`);
    const last = members.reduce((a, b) => (b.wire > a.wire ? b : a), members[0]);
    const under = slices ? 20 + Math.ceil(slices[0].length / LANES_A_ROW) * plan.cellHeight : 17;
    return shape('g', { 'data-group': label }, [
      shape('g', { stroke: colour, opacity: 0.32, 'stroke-linecap': 'round' }, [
        shape('path', { d: within.join(''), 'stroke-width': 9 }),
        shape('path', { d: dots.join(''), 'stroke-width': 34 }),
      ]),
      ...(last ? [text(xOf(plan, last), last.y + under + 11, label, { 'font-weight': 700 })] : []),
    ]);
  });

  const glow = { d: tracks[focus ?? -1], stroke: palette.highlight, 'stroke-width': 9 };
  const style = {
    fill: 'none',
    'font-family': palette.font,
    'font-size': 12,
    'text-anchor': 'middle',
    'stroke-linejoin': 'round',
  };
  return {
    width: 2 * MARGIN + (columns.length - 1) * plan.pitch,
    height: plan.height + 8,
    shapes: [
      shape('g', { ...style, transform: 'translate(0 5)' }, [
        shape('g', {}, [...halos, ...(glow.d ? [shape('path', glow)] : [])]),
        shape('g', {}, wires),
        shape('g', {}, nodes),
      ]),
    ],
  };
}

/** All of the wire from the gate that drives it to one operand. */
function wholeTrack(plan: Plan, spot: Spot, operand: number): string[] {
  const source = spot.sources[operand];
  const before = source.kind === 'pass' ? wholeTrack(plan, source, 0) : [];
  return [...before, trackInto(plan, spot, operand)];
}

/** A slice under its gate, lane 0 first, sixteen lanes to a row. */
function sliceParts(
  { cellHeight }: Plan,
  slice: readonly number[],
  marked: number | undefined,
  palette: Palette,
): Shape[] {
  const left = (-Math.min(slice.length, LANES_A_ROW) * CELL_WIDTH) / 2;
  const cell = (lane: number): string =>
    `M${left + (lane % LANES_A_ROW) * CELL_WIDTH} ${15 + Math.floor(lane / LANES_A_ROW) * cellHeight}` +
    `h${CELL_WIDTH - 0.8}v${cellHeight - 0.5}h${0.8 - CELL_WIDTH}z`;
  const cells = (value: number): string =>
    slice.map((bit, lane) => (bit === value ? cell(lane) : '')).join('');
  return [
    shape('path', { d: cells(0), fill: palette.empty, stroke: 'none' }),
    shape('path', { d: cells(1), fill: palette.high, stroke: 'none' }),
    ...(marked === undefined
      ? []
      : [shape('path', { d: cell(marked), fill: 'none', 'stroke-width': 1.2 })]),
  ];
}
