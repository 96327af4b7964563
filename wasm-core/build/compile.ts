/**
 * C to Wasm. Sources are copied into a scratch folder and named by relative paths, so that nothing
 * of the machine reaches the output. Objects are cached in .build/ by the hash of what made them.
 */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { logCallSites } from './call-sites.ts';
import { coreRoot, gather, unitsOf, type Sources } from './sources.ts';
import { projectRoot, runTool, toolchainPins } from './toolchain.ts';

export type Build = 'fast' | 'traced';
export const BUILDS: readonly Build[] = ['fast', 'traced'];
export const buildRoot = join(projectRoot, '.build', 'wasm');

export const C_FLAGS = [
  ...['-std=gnu11', '-msimd128', '-I.', '-Wall', '-Wextra', '-Werror'],
  // Markers use functions and leave out fields that the fast build never sees.
  ...['-Wno-unneeded-internal-declaration', '-Wno-missing-field-initializers'],
  // Keeps short loops from becoming memory.copy, and an operation from becoming a vector of them.
  ...['-fno-builtin', '-fno-vectorize', '-fno-slp-vectorize'],
  // Only loops marked UNROLL are unrolled: more code would overflow the processor's cache of decoded instructions.
  '-fno-unroll-loops',
];

// At -O2 Emscripten runs binaryen's optimiser, which reorders the kernels and slows most of them.
const LINK_FLAGS = [
  ...['-O1', '--no-entry', '-sSTANDALONE_WASM', '-sSTACK_SIZE=256KB', '-sINITIAL_HEAP=0'],
  '-sERROR_ON_UNDEFINED_SYMBOLS=0',
];

/** Changes whenever the output could: with the sources, the toolchain or this recipe. */
export function stampOf(sources: Sources, ...extra: string[]): string {
  const recipe = ['compile.ts', 'call-sites.ts'].map((name) =>
    readFileSync(join(coreRoot, 'build', name), 'utf8'),
  );
  const texts = [...sources].map(([path, { text }]) => [path, text]);
  const everything = JSON.stringify([toolchainPins(), recipe, texts, extra]);
  return createHash('sha256').update(everything).digest('hex').slice(0, 32);
}

/** Runs `work` in a folder that holds the sources, and removes the folder afterwards. */
export async function inScratch<T>(
  sources: Sources,
  work: (cwd: string) => Promise<T>,
): Promise<T> {
  await mkdir(buildRoot, { recursive: true });
  const cwd = await mkdtemp(join(buildRoot, 'scratch-'));
  try {
    for (const [path, { text }] of sources) {
      await mkdir(dirname(join(cwd, path)), { recursive: true });
      await writeFile(join(cwd, path), text);
    }
    return await work(cwd);
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}

/** Like Promise.all over a map, with one task for each core at a time. */
export async function onAllCores<T, R>(items: T[], task: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  const queue = items.entries();
  const worker = async (): Promise<void> => {
    for (const [i, item] of queue) results[i] = await task(item);
  };
  const workers = await Promise.allSettled(Array.from({ length: availableParallelism() }, worker));
  for (const outcome of workers) if (outcome.status === 'rejected') throw outcome.reason;
  return results;
}

async function compileUnit(cwd: string, unit: string, flags: readonly string[]): Promise<void> {
  const emcc = (...args: string[]): Promise<string> => runTool('emcc', args, cwd);
  if (!flags.includes('-DTRACED')) {
    await emcc(...C_FLAGS, ...flags, '-c', unit, '-o', `${unit}.o`);
    return;
  }
  const unoptimised = ['-gline-tables-only', '-Xclang', '-disable-llvm-passes', '-S', '-emit-llvm'];
  await emcc(...C_FLAGS, ...flags, ...unoptimised, unit, '-o', `${unit}.ll`);
  const assembly = join(cwd, `${unit}.ll`);
  await writeFile(assembly, logCallSites(await readFile(assembly, 'utf8')));
  await emcc('-Oz', '-msimd128', '-c', `${unit}.ll`, '-o', `${unit}.o`);
}

/** The paths of the objects. `fresh` passes the cache by. */
export function compileObjects(
  cwd: string,
  sources: Sources,
  flags: readonly string[],
  fresh = false,
): Promise<string[]> {
  return onAllCores(unitsOf(sources), async (unit) => {
    const cached = join(buildRoot, `${stampOf(await gather([unit], sources), ...flags)}.o`);
    if (fresh || !existsSync(cached)) {
      await compileUnit(cwd, unit, flags);
      await rename(join(cwd, `${unit}.o`), cached);
    }
    return cached;
  });
}

export function compileModule(sources: Sources, build: Build, fresh = false): Promise<Buffer> {
  return inScratch(sources, async (cwd) => {
    const flags = build === 'fast' ? ['-O3'] : ['-Oz', '-DTRACED'];
    const objects = await compileObjects(cwd, sources, flags, fresh);
    await runTool('emcc', [...LINK_FLAGS, ...objects, '-o', 'module.wasm'], cwd);
    const module = await readFile(join(cwd, 'module.wasm'));
    return build === 'fast' ? module : Buffer.concat([module, sourceSection(sources)]);
  });
}

/** A traced module carries the text that its line numbers refer to, in a custom section. */
function sourceSection(sources: Sources): Buffer {
  const shown = [...sources].filter(
    ([path]) => !/^core\/(base|ops|registers|modes|tracing|markers|kernel)\./.test(path),
  );
  const json = JSON.stringify(Object.fromEntries(shown.map(([path, { text }]) => [path, text])));
  const body = Buffer.from(`\x07sources${json}`);
  const size = [0, 7, 14, 21].map(
    (shift) => ((body.length >> shift) & 0x7f) | (shift < 21 ? 0x80 : 0),
  );
  return Buffer.concat([Buffer.from([0, ...size]), body]);
}
