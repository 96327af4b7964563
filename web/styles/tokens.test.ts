import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const css = readFileSync(new URL('tokens.css', import.meta.url), 'utf8');

function coloursOf(selector: string) {
  const start = css.indexOf(`${selector} {`);
  const block = css.slice(start, css.indexOf('}', start));
  const channels = (hex: string) => [0, 2, 4].map((at) => parseInt(hex.slice(at, at + 2), 16));
  return Object.fromEntries(
    [...block.matchAll(/--([\w-]+): #(\w{6});/g)].map(([, name, hex]) => [name, channels(hex)]),
  );
}

/** The contrast ratio of WCAG 2. */
function contrast(a: number[], b: number[]) {
  const linear = (c: number) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
  const luminance = (rgb: number[]) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => sum + weight * linear(rgb[i] / 255), 0);
  const [dim, bright] = [a, b].map(luminance).sort((x, y) => x - y);
  return (bright + 0.05) / (dim + 0.05);
}

const themes = { light: coloursOf(':root'), dark: coloursOf(":root[data-theme='dark']") };

it('gives every colour in both themes', () => {
  expect(Object.keys(themes.dark)).toEqual(Object.keys(themes.light));
});

describe.each(Object.entries(themes))('the %s theme', (_, colours) => {
  const named = (pattern: RegExp) => Object.keys(colours).filter((name) => pattern.test(name));
  const surfaces = [colours.paper, colours.surface, colours.sunken];
  const worst = (name: string, grounds: number[][]) =>
    Math.min(...grounds.map((ground) => contrast(colours[name], ground)));

  it.each(named(/^(ink|accent|good|warn|bad|role|technique)/))('%s can be read as text', (name) => {
    const tint = colours[name].map((channel, i) => 0.12 * channel + 0.88 * colours.surface[i]);
    expect(worst(name, [...surfaces, tint])).toBeGreaterThanOrEqual(4.5);
  });

  it.each(named(/^(origin|edge)/))('%s can be seen as a shape', (name) => {
    expect(worst(name, surfaces)).toBeGreaterThanOrEqual(3);
  });
});
