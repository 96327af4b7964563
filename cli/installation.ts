/** Where this copy of the package is, whether it runs from the sources, a build or node_modules. */
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { LabError } from '../model/errors.ts';

// A package can import itself by name, from any depth.
const fromPackage = createRequire(import.meta.url);
const MANIFEST = 'bitslice-lab/package.json';

export const version: string = fromPackage(MANIFEST).version;

/** The folder of the static site, or of the one-file copy. Each has an index.html. */
export function builtFolder(form: 'site' | 'single'): string {
  const folder = join(dirname(fromPackage.resolve(MANIFEST)), 'dist', form);
  if (existsSync(join(folder, 'index.html'))) return folder;
  throw new LabError('not-built', `${folder} has not been built; run "npm run build" first`);
}
