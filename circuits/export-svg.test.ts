import fc from 'fast-check';
import { expect, test } from 'vitest';
import { truthTable, wireBits } from './circuit.ts';
import { planDiagram } from './diagram/plan.ts';
import { wireSlices } from './diagram/signals.ts';
import { exportSvg } from './export-svg.ts';
import { multiplexerCircuit } from './multiplexer-tree.ts';
import { anyCircuit, libraryNetlist, randomPermutation } from './testing/examples.ts';

/** Reads a circuit off the picture: gates by their outlines, and wires by where they start and end. */
function circuitDrawnIn(svg: string) {
  const tracks = [...svg.matchAll(/M(\d+) (\d+)H\d+C(?:\d+ ){5}(\d+)H(\d+)/g)].map((match) => {
    const [fromX, fromY, y, x] = match.slice(1).map(Number);
    return { fromX, fromY, x, y };
  });
  const nodes = [...svg.matchAll(/translate\((\d+) (\d+)\)" data-kind="(\w+)"([^]*?)<\/g>/g)]
    .map(([, x, y, kind, inner]) => ({ x: Number(x), y: Number(y), kind, inner }))
    .sort((a, b) => a.x - b.x || b.y - a.y);
  const sources = nodes.filter(({ kind }) => kind !== 'output');
  const wireInto = (x, y) => {
    const { fromX, fromY } = tracks.find((track) => track.x === x && track.y === y);
    const wire = sources.findIndex((node) => node.x === fromX && node.y === fromY);
    return wire >= 0 ? wire : wireInto(fromX, fromY);
  };
  const gateAt = ({ x, y, inner }) => {
    const outline = /<path d="([^"]*)"/.exec(inner)[1];
    if (outline.includes('L')) return { op: 'not', args: [wireInto(x, y)] };
    const bubble = /<circle cx="-16" cy="(-?\d+)"/.exec(inner)?.[1];
    const second = Number(bubble ?? 5);
    const curved = outline.match(/M/g).length > 1 ? 'xor' : 'or';
    const op = bubble ? 'andnot' : outline.includes('q') ? curved : 'and';
    return { op, args: [wireInto(x, y - second), wireInto(x, y + second)] };
  };
  const of = (kind) => nodes.filter((node) => node.kind === kind);
  return {
    inputs: of('input').length,
    gates: of('gate').map(gateAt),
    outputs: of('output').map(({ x, y }) => wireInto(x, y)),
  };
}

test('the picture computes what the circuit does, on every input', () => {
  const isFaithful = fc.property(anyCircuit, fc.boolean(), (circuit, slices) => {
    const drawn = circuitDrawnIn(exportSvg(circuit, { slices }));
    expect(drawn.gates).toHaveLength(circuit.gates.length);
    expect(truthTable(drawn)).toEqual(truthTable(circuit));
  });
  const examples = ['present-sbox', 'des-s1'].map((name) => [libraryNetlist(name).circuit, false]);
  fc.assert(isFaithful, { seed: 11, numRuns: 150, examples });
});

test('nothing in a column overlaps, or leaves the picture', () => {
  const { columns, height } = planDiagram(libraryNetlist('des-s1').circuit);
  for (const spots of columns) {
    spots.forEach(({ y, kind }, i) =>
      expect(y - (spots[i - 1]?.y ?? -6)).toBeGreaterThanOrEqual(kind === 'pass' ? 11 : 27),
    );
    expect(spots.at(-1).y).toBeLessThan(height);
  }
});

test('signals are those of the circuit, one input at a time or all at once', () => {
  const { circuit } = libraryNetlist('des-s1');
  const slices = wireSlices(circuit);
  for (const input of [0, 21, 63]) {
    const widths = exportSvg(circuit, { input }).matchAll(/data-column=.*stroke-width="(.*?)"/g);
    expect([...widths].map(([, width]) => Number(width > 2))).toEqual(wireBits(circuit, input));
    expect(slices.map((slice) => slice[input])).toEqual(wireBits(circuit, input));
  }
});

test('labels stay text', () => {
  const groups = [{ label: '<b>"&', wires: [4, 5] }];
  const svg = exportSvg(libraryNetlist('present-sbox').circuit, { groups });
  expect(svg).toContain('>&#60;b&#62;&#34;&#38;</text>');
  expect(svg).not.toMatch(/<b>|var\(/);
});

test('a circuit that is too large is refused', () => {
  const circuit = multiplexerCircuit(randomPermutation(256, 0));
  expect(() => exportSvg(circuit)).toThrow(/at most 800 gates are drawn/);
});
