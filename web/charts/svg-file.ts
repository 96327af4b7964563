import { tokenValue } from '../state/theme.ts';

const MARGIN = 16;

function setAttributes(element: Element, attributes: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

/** A chart as a file that stands alone: the theme's tokens become their values, on a background. */
export function svgFile(chart: SVGSVGElement, title: string, description: string): string {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const element = (name: string, text = ''): Element =>
    Object.assign(document.createElementNS(copy.namespaceURI, name), { textContent: text });
  const background = element('rect');
  const [width, height] = [chart.width, chart.height].map(
    ({ baseVal }) => baseVal.value + 2 * MARGIN,
  );
  const attributes = { x: -MARGIN, y: -MARGIN, width, height, fill: 'var(--surface)' };
  setAttributes(background, attributes);
  setAttributes(copy, { width, height, viewBox: [-MARGIN, -MARGIN, width, height].join(' ') });
  // The site's face is narrow, and whoever opens the file may not have it.
  copy.style.fontFamily = "'Source Sans 3', Arial, Helvetica, sans-serif";
  copy.style.fontSize = `${0.9 * parseFloat(chart.style.fontSize)}px`;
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
