/**
 * Where a family's module comes from: wasm-core/prebuilt/ while its stamp matches the sources, and
 * otherwise a build into the ignored folder, so that work in progress leaves git alone.
 */
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildRoot, compileModule, stampOf, type Build } from './compile.ts';
import { coreRoot, type Sources } from './sources.ts';
import { hasToolchain } from './toolchain.ts';

export const prebuiltRoot = join(coreRoot, 'prebuilt');

export function prebuiltPath(family: string, build: Build | 'stamp'): string {
  return join(prebuiltRoot, build === 'stamp' ? `${family}.stamp` : `${family}.${build}.wasm`);
}

export function isPrebuiltCurrent(family: string, sources: Sources): boolean {
  const stamp = prebuiltPath(family, 'stamp');
  return existsSync(stamp) && readFileSync(stamp, 'utf8').trim() === stampOf(sources);
}

export async function currentModule(
  family: string,
  build: Build,
  sources: Sources,
): Promise<Buffer> {
  if (isPrebuiltCurrent(family, sources)) return readFileSync(prebuiltPath(family, build));
  const path = join(buildRoot, `${family}.${build}.${stampOf(sources)}.wasm`);
  if (!existsSync(path)) {
    if (!hasToolchain()) {
      throw new Error(
        `The C of wasm-core/${family}/ has changed, and Emscripten is not installed to rebuild it. ` +
          'Run `npm test` once to install it, or undo the change.',
      );
    }
    // Several processes may build at once, and none may read half a file.
    const own = `${path}.${process.pid}`;
    writeFileSync(own, await compileModule(sources, build));
    renameSync(own, path);
  }
  return readFileSync(path);
}
