/** Finds the C of a cipher family: its own files, the core's, and the headers that are generated. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { emitKernelHeader } from '../../circuits/emit-c.ts';
import { projectRoot } from './toolchain.ts';

export const coreRoot = join(projectRoot, 'wasm-core');

export interface Source {
  readonly text: string;
  /** The file on disk that it is, or is made from. */
  readonly origin: string;
}

/** By path from wasm-core/, with forward slashes. */
export type Sources = ReadonlyMap<string, Source>;

/** A family is a folder with a reference kernel. */
export function families(): string[] {
  return readdirSync(coreRoot)
    .filter((name) => existsSync(join(coreRoot, name, 'reference.c')))
    .sort();
}

const GENERATED = /^(circuits|generated)\//;

/**
 * "circuits/x.h" is circuits/library/x.net as a function on vectors, and "circuits/x.word32.h" the
 * same on words. "generated/family/x.h" is the text that family/x.generator.ts exports.
 */
async function read(path: string): Promise<Source> {
  const [, circuit, onWords] = /^circuits\/([\w-]+)(\.word32)?\.h$/.exec(path) ?? [];
  if (circuit) {
    const origin = join(projectRoot, 'circuits', 'library', `${circuit}.net`);
    const options = { word: onWords ? 'word32' : 'vec' } as const;
    const header = emitKernelHeader(circuit, readFileSync(origin, 'utf8'), options);
    return { origin, text: header.replace('#pragma once', '$&\n#include "../core/ops.h"') };
  }
  const [, generator] = /^generated\/(.+)\.h$/.exec(path) ?? [];
  if (generator) {
    const origin = join(coreRoot, `${generator}.generator.ts`);
    const { tsImport } = await import('tsx/esm/api');
    const module = await tsImport(pathToFileURL(origin).href, import.meta.url);
    return { origin, text: module.default as string };
  }
  const origin = join(coreRoot, path);
  return { origin, text: readFileSync(origin, 'utf8') };
}

function includesOf(path: string, text: string): string[] {
  return [...text.matchAll(/^#include "(.+)"/gm)].map(([, name]) =>
    GENERATED.test(name) ? name : posix.join(posix.dirname(path), name),
  );
}

/** These files and all that they include, in order of path. `known` is looked in before the disk. */
export async function gather(paths: readonly string[], known?: Sources): Promise<Sources> {
  const found = new Map<string, Source>();
  const pending = new Set(paths);
  for (const path of pending) {
    const source = known?.get(path) ?? (await read(path));
    found.set(path, source);
    for (const included of includesOf(path, source.text)) pending.add(included);
  }
  return new Map([...found].sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function familySources(family: string): Promise<Sources> {
  const own = readdirSync(join(coreRoot, family)).filter((name) => name.endsWith('.c'));
  return gather(['core/modes.c', 'core/tracing.c', ...own.map((name) => `${family}/${name}`)]);
}

export function unitsOf(sources: Sources): string[] {
  return [...sources.keys()].filter((path) => path.endsWith('.c'));
}
