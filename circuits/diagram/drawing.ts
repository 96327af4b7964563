/** A circuit as SVG shapes. The page and the exported file are both made from them. */
import { wireBits, type Circuit, type Op } from '../circuit.ts';
import { defaultNames, INFIX } from '../netlist.ts';
import type { Spot } from './layout.ts';
import { pinOf, wholeTrack, xOf, type Plan } from './plan.ts';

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

/** Outlines around a gate's centre. Operands arrive from the left. */
const AND = 'M-13-11h14a11 11 0 010 22h-14z';
const OR = 'M-14-11q19-1 27 11q-8 12-27 11q7-11 0-22z';
const OUTLINES: Record<Op, string> = {
  and: AND,
  andnot: AND,
  or: OR,
  xor: `${OR}M-18-11q7 11 0 22q7-11 0-22`,
  not: 'M-9-12L12 0l-21 12zM12 0a3 3 0 106 0a3 3 0 10-6 0',
};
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

/** `t3 = x3 ^ t2`, for a wire that a gate drives. */
export function equationOf(circuit: Circuit, names: readonly string[], wire: number): string {
  const { op, args } = circuit.gates[wire - circuit.inputs];
  return `${names[wire]} = ${INFIX[op](names[args[0]], names[args[1]])}`;
}

export function drawDiagram(plan: Plan, options: DiagramOptions, palette: Palette): Drawing {
  const { circuit, columns, slices, tracks } = plan;
  const { names = defaultNames(circuit), outputNames, input, groups = [], focus } = options;
  const bits = input === undefined || slices ? undefined : wireBits(circuit, input);
  const solid = columns.flat().filter(({ kind }) => kind !== 'pass');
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
        ...(slices ? sliceParts(plan, wire, input, palette) : []),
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
    return shape('g', { 'data-group': label }, [
      shape('g', { stroke: colour, opacity: 0.32, 'stroke-linecap': 'round' }, [
        shape('path', { d: within.join(''), 'stroke-width': 9 }),
        shape('path', { d: dots.join(''), 'stroke-width': 34 }),
      ]),
      ...(last
        ? [text(xOf(plan, last), last.y + plan.below + 11, label, { 'font-weight': 700 })]
        : []),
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
    width: plan.width,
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

/** A slice under its gate, with a frame around the lane that is marked. */
function sliceParts(
  plan: Plan,
  wire: number,
  marked: number | undefined,
  palette: Palette,
): Shape[] {
  const [zeros, ones] = plan.slices![wire];
  const frame = marked === undefined ? undefined : plan.cells[marked];
  return [
    shape('path', { d: zeros, fill: palette.empty, stroke: 'none' }),
    shape('path', { d: ones, fill: palette.high, stroke: 'none' }),
    ...(frame ? [shape('path', { d: frame, fill: 'none', 'stroke-width': 1.2 })] : []),
  ];
}
