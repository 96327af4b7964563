/** The geometry of a diagram. No input changes it: plan a circuit once, and draw it many times. */
import type { Circuit } from '../circuit.ts';
import { MAX_SBOX_BITS } from '../table.ts';
import { layOut, type Layout, type Spot } from './layout.ts';
import { wireSlices } from './signals.ts';

/** The distance between columns, and half of what a gate takes of it. */
interface Spacing {
  readonly pitch: number;
  readonly reach: number;
}

export interface Plan extends Layout, Spacing {
  readonly circuit: Circuit;
  readonly width: number;
  /** How far a gate, with its slice, reaches below its centre. */
  readonly below: number;
  /** Each wire with all its branches, as SVG path data. */
  readonly tracks: readonly string[];
  /** Under a gate, the cell of each lane: lane 0 first, sixteen to a row. */
  readonly cells: readonly string[];
  /** For each wire, the cells of the lanes in which it is 0, and those in which it is 1. */
  readonly slices?: readonly (readonly string[])[];
}

const MARGIN = 40;
/** Operands arrive this far above and below a gate's centre. */
const PIN = 5;
const LANES_A_ROW = 16;
const CELL_WIDTH = 4;

export function planDiagram(circuit: Circuit, withSlices = false, withGroups = false): Plan {
  const lanes = withSlices && circuit.inputs <= MAX_SBOX_BITS ? 2 ** circuit.inputs : 0;
  const rows = Math.ceil(lanes / LANES_A_ROW);
  const cellHeight = rows > 4 ? 2 : rows > 1 ? 4 : 9;
  const below = 17 + (lanes ? rows * cellHeight + 4 : 0);
  const layout = layOut(circuit, {
    input: [22, below],
    gate: [29, below + (withGroups ? 12 : 0)],
    pass: [6, 6],
    output: [22, below],
  });
  const spacing = lanes ? { pitch: 96, reach: 32 } : { pitch: 84, reach: 20 };
  const tracks = Array<string>(circuit.inputs + circuit.gates.length).fill('');
  for (const spot of layout.columns.flat())
    spot.sources.forEach(
      ({ wire }, operand) => (tracks[wire] += trackInto(spacing, spot, operand)),
    );

  const left = (-Math.min(lanes, LANES_A_ROW) * CELL_WIDTH) / 2;
  const cells = Array.from({ length: lanes }, (_, lane) => {
    const [x, y] = [(lane % LANES_A_ROW) * CELL_WIDTH, Math.floor(lane / LANES_A_ROW) * cellHeight];
    return `M${left + x} ${15 + y}h${CELL_WIDTH - 0.8}v${cellHeight - 0.5}h${0.8 - CELL_WIDTH}z`;
  });
  const byValue = (slice: number[]): string[] =>
    [0, 1].map((value) => cells.filter((_, lane) => slice[lane] === value).join(''));
  const slices = lanes ? wireSlices(circuit).map(byValue) : undefined;
  const width = 2 * MARGIN + (layout.columns.length - 1) * spacing.pitch;
  return { ...layout, ...spacing, circuit, width, below, tracks, cells, slices };
}

export const xOf = ({ pitch }: Spacing, { column }: Spot): number => MARGIN + column * pitch;

/** Operands keep their order from top to bottom, so that they do not cross at the gate. */
export function pinOf({ sources, y }: Spot, operand: number): number {
  if (sources.length < 2) return y;
  const upper = sources[0].y <= sources[1].y ? 0 : 1;
  return operand === upper ? y - PIN : y + PIN;
}

/** The wire into one operand of a spot, from the centre of its source. */
function trackInto(spacing: Spacing, spot: Spot, operand: number): string {
  const source = spot.sources[operand];
  const [from, to, y] = [xOf(spacing, source), xOf(spacing, spot), pinOf(spot, operand)];
  const [start, end, middle] = [from + spacing.reach, to - spacing.reach, (from + to) / 2];
  return `M${from} ${source.y}H${start}C${middle} ${source.y} ${middle} ${y} ${end} ${y}H${to}`;
}

/** All of the wire from the gate that drives it to one operand. */
export function wholeTrack(spacing: Spacing, spot: Spot, operand: number): string[] {
  const source = spot.sources[operand];
  const before = source.kind === 'pass' ? wholeTrack(spacing, source, 0) : [];
  return [...before, trackInto(spacing, spot, operand)];
}
