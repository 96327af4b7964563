import { findPaths } from '../../../content/explorer/find-paths.ts';
import type { Paths } from '../../../content/explorer/paths.ts';
import { loadOriginal, type OriginalName } from '../../../content/avr/originals.ts';

export { countComparison } from '../../../content/avr/count-examples.ts';
export { exportProgram } from '../../../content/avr/export-program.ts';
export { inspect } from '../../../content/avr/inspect.ts';

export const sourceOf = async (name: OriginalName): Promise<string> =>
  (await loadOriginal(name)).source;

export const pathsOf = (cipher: string): Promise<Paths> => findPaths(cipher, false);
