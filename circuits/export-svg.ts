/** A circuit's diagram as an SVG file that needs no style sheet, script or font of the lab. */
import { count } from '../model/words.ts';
import type { Circuit } from './circuit.ts';
import { drawDiagram, type DiagramOptions, type Palette, type Shape } from './diagram/drawing.ts';
import { planDiagram } from './diagram/plan.ts';

/** For paper and slides, whatever the theme of the page. */
const PRINT: Palette = {
  ground: 'white',
  ink: 'black',
  low: 'dimgray',
  empty: 'gainsboro',
  high: 'mediumvioletred',
  highlight: 'khaki',
  groups: ['royalblue', 'darkorange', 'seagreen', 'orchid', 'indigo', 'olive', 'teal', 'brown'],
  font: 'Menlo, Consolas, monospace',
};

export function exportSvg(circuit: Circuit, options: DiagramOptions = {}): string {
  const plan = planDiagram(circuit, options.slices, Boolean(options.groups?.length));
  const { width, height, shapes } = drawDiagram(plan, options, PRINT);
  const viewBox = `0 0 ${width} ${height}`;
  return markup({
    tag: 'svg',
    attributes: { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox, role: 'img' },
    content: [
      { tag: 'title', attributes: {}, content: describeCircuit(circuit) },
      { tag: 'rect', attributes: { width, height, fill: PRINT.ground } },
      ...shapes,
    ],
  });
}

export function describeCircuit({ inputs, gates, outputs }: Circuit): string {
  const ports = `${count(inputs, 'input')} to ${count(outputs.length, 'output')}`;
  return `A circuit of ${count(gates.length, 'gate')}, from ${ports}`;
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

function markup({ tag, attributes, content }: Shape): string {
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : ` ${name}="${escaped(String(value))}"`,
  );
  const opening = `<${tag}${written.join('')}`;
  if (content === undefined) return `${opening}/>\n`;
  const inner =
    typeof content === 'string' ? escaped(content) : `\n${content.map(markup).join('')}`;
  return `${opening}>${inner}</${tag}>\n`;
}
