import { tokenValue } from '../state/theme.ts';

/** A chart as a file that stands alone: the theme's tokens become their values, on a background. */
export function svgFile(chart: SVGSVGElement, title: string, description: string): string {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const element = (name: string, text = ''): Element =>
    Object.assign(document.createElementNS(copy.namespaceURI, name), { textContent: text });
  const background = element('rect');
  const attributes = { width: '100%', height: '100%', fill: 'var(--surface)' };
  for (const [name, value] of Object.entries(attributes)) background.setAttribute(name, value);
  copy.prepend(element('title', title), element('desc', description), background);
  for (const node of [copy, ...copy.querySelectorAll('*')]) {
    for (const attribute of node.attributes) {
      attribute.value = attribute.value.replace(/var\((--[\w-]+)\)/g, (_, name) =>
        tokenValue(name),
      );
    }
  }
  return new XMLSerializer().serializeToString(copy);
}
