/** Finds the C of a cipher family: its own files, the core's, and the headers that are generated. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { emitKernelHeader } from '../../circuits/emit-c.ts';
import type { Generated } from '../tuning/emit.ts';
import { gather, type Sources } from './includes.ts';
import { projectRoot } from './toolchain.ts';

export const coreRoot = join(projectRoot, 'wasm-core');

/** A family is a folder with a reference kernel. */
export function families(): string[] {
  return readdirSync(coreRoot)
    .filter((name) => existsSync(join(coreRoot, name, 'reference.c')))
    .sort();
}

/**
 * The file on disk that a source is, or is made from. "circuits/x.h" is circuits/library/x.net as a
 * function on vectors, and "circuits/x.word.h" and "x.word32.h" the same on words.
 * "generated/family/x.h" is the text that family/x.generator.ts makes.
 */
export function originOf(path: string): string {
  const origin = path
    .replace(/^circuits\/([\w-]+)(\.word(32)?)?\.h$/, '../circuits/library/$1.net')
    .replace(/^generated\/(.+)\.h$/, '$1.generator.ts');
  return join(coreRoot, origin);
}

async function runGenerator(file: string): Promise<Generated> {
  const { tsImport } = await import('tsx/esm/api');
  return (await tsImport(pathToFileURL(file).href, import.meta.url)).default as Generated;
}

export const generatedFor = (family: string): Promise<Generated> =>
  runGenerator(originOf(`generated/${family}/tuned.h`));

async function read(path: string): Promise<string | undefined> {
  const origin = originOf(path);
  if (!existsSync(origin)) return undefined;
  if (origin.endsWith('.generator.ts')) return (await runGenerator(origin)).text;
  const text = readFileSync(origin, 'utf8');
  if (!origin.endsWith('.net')) return text;
  const word = (['word', 'word32'] as const).find((type) => path.endsWith(`.${type}.h`));
  const header = emitKernelHeader(basename(origin, '.net'), text, { word });
  return header.replace('#pragma once', '$&\n#include "../core/ops.h"');
}

/** All that a module is built from: these files of wasm-core/, the core, and their headers. */
export const moduleSources = (paths: readonly string[]): Promise<Sources> =>
  gather(['core/modes.c', 'core/tracing.c', ...paths], read);

export function familySources(family: string): Promise<Sources> {
  const own = readdirSync(join(coreRoot, family)).filter((name) => name.endsWith('.c'));
  return moduleSources(own.map((name) => `${family}/${name}`));
}

/** All of core/, whether or not a family uses it. */
export const coreHeaders = (): Promise<Sources> =>
  moduleSources(readdirSync(join(coreRoot, 'core')).map((name) => `core/${name}`));
