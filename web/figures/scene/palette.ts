/** The colours and faces that a scene names, as a theme has them. */
import { HUES, type Ink } from './scene.ts';

type Rgb = readonly number[];

export interface Palette {
  ink(name: Ink): string;
  /** By `2 * hue + value`. */
  readonly cells: readonly Rgb[];
  readonly textFont: string;
  readonly monoFont: string;
}

/** "#1f6fc4", or "#fff" as a minifier leaves it. */
function rgbOf(hex: string): Rgb {
  const digits = hex.length === 4 ? hex.slice(1).replace(/./g, '$&$&') : hex.slice(1);
  return [0, 2, 4].map((at) => parseInt(digits.slice(at, at + 2), 16));
}

export const cssOf = (colour: Rgb): string => `rgb(${colour.join(',')})`;

/** `token` gives the value of a custom property, as `tokenValue` does. */
export function paletteFrom(token: (name: string) => string): Palette {
  const inks = new Map<Ink, string>();
  const ink = (name: Ink): string =>
    inks.get(name) ?? inks.set(name, token(`--${name}`)).get(name)!;
  const surface = rgbOf(ink('surface'));
  const cells = HUES.flatMap(([name, ...strengths]) =>
    strengths.map((strength) =>
      rgbOf(ink(name)).map((part, i) => Math.round(surface[i] + strength * (part - surface[i]))),
    ),
  );
  return { ink, cells, textFont: ink('font-text'), monoFont: ink('font-mono') };
}
