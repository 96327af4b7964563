/** The type checker accepts any class of a CSS module, so one that is missing only loses its style. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

it('uses only classes that the imported CSS modules define', () => {
  const web = join(import.meta.dirname, '..');
  const components = readdirSync(web, { recursive: true }).filter((name) => name.endsWith('.tsx'));
  const uses = components.flatMap((name) => {
    const source = readFileSync(join(web, name), 'utf8');
    const code = source.replace(/^import .*/gm, '');
    return [...source.matchAll(/import (\w+) from '(.+\.module\.css)'/g)].flatMap(
      ([, as, path]) => {
        const css = readFileSync(join(web, dirname(name), path), 'utf8');
        return [...code.matchAll(new RegExp(`\\b${as}\\.(\\w+)`, 'g'))].map(([, used]) => ({
          place: `${name}: ${used}`,
          defined: new RegExp(`\\.${used}\\b`).test(css),
        }));
      },
    );
  });
  expect(uses.length).toBeGreaterThan(100);
  expect(uses.filter(({ defined }) => !defined).map(({ place }) => place)).toEqual([]);
});
