/** The programs that come with the lab: builds and examples, under one kind of name. */
import type { Checkpoints } from '../../avr-sim/checkpoints.ts';
import { catalogue, findBuild, loadSource } from '../../avr-sim/firmware/catalogue.ts';
import type { BuildEntry } from '../../avr-sim/firmware/entry.ts';
import { findExample } from './examples.ts';

export type OriginalName =
  { readonly cipher: string; readonly build: string } | { readonly example: string };

export interface Original {
  /** The name of its file. */
  readonly name: string;
  readonly cipher: string;
  readonly source: string;
  readonly checkpoints: Checkpoints;
}

/** Those of one cipher, or all. */
export const buildsOf = (cipher?: string): BuildEntry[] =>
  catalogue.filter((entry) => entry.cipher === (cipher ?? entry.cipher));

/** With no name, the usual one, or the first that is bitsliced, or else the first. */
export function chooseBuild(cipher: string, name: string): BuildEntry {
  const all = buildsOf(cipher);
  const usual =
    all.find(({ isUsual }) => isUsual) ??
    all.find(({ id }) => id.startsWith('bitslice')) ??
    all.at(0);
  return findBuild(cipher, name || (usual?.id ?? ''));
}

export async function loadOriginal(original: OriginalName): Promise<Original> {
  if ('example' in original) {
    const { id, cipher, source, checkpoints } = findExample(original.example);
    return { name: `${id}.S`, cipher, source, checkpoints };
  }
  const entry = findBuild(original.cipher, original.build);
  const { id, cipher, checkpoints } = entry;
  return { name: `${id}.S`, cipher, source: await loadSource(entry), checkpoints };
}
