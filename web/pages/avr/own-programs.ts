/** The user's own programs and edits, in storage, each under its name. */
import { readStored, writeStored } from '../../state/storage.ts';

export interface OwnProgram {
  /** Assembly, or Intel HEX if the name ends in `.hex`. */
  readonly source: string;
  /** The cipher that it is held against, if any. */
  readonly cipher?: string;
}

/** The `1` is the version of both formats. */
const NAMES = 'avr/1/files';
const keyOf = (name: string): string => `avr/1/file/${name}`;

/** Storage can be edited by hand: what does not parse counts as not there. */
function readJson(key: string): unknown {
  try {
    return JSON.parse(readStored(key) ?? 'null');
  } catch {
    return null;
  }
}

export function ownNames(): string[] {
  const names = readJson(NAMES);
  return Array.isArray(names) ? names.filter((name) => typeof name === 'string') : [];
}

export function readProgram(name: string): OwnProgram | undefined {
  const { source, cipher } = (readJson(keyOf(name)) ?? {}) as Record<string, unknown>;
  if (typeof source !== 'string') return undefined;
  return typeof cipher === 'string' ? { source, cipher } : { source };
}

/** Says whether it will outlast the tab. */
export function writeProgram(name: string, { source, cipher }: OwnProgram): boolean {
  const names = ownNames();
  if (!names.includes(name)) writeStored(NAMES, JSON.stringify([...names, name]));
  return writeStored(keyOf(name), JSON.stringify({ source, cipher }));
}

export function removeProgram(name: string): void {
  writeStored(NAMES, JSON.stringify(ownNames().filter((other) => other !== name)));
  writeStored(keyOf(name), undefined);
}

/** Stores a program without overwriting other work, and returns the name that it got. */
export function keepProgram(program: OwnProgram & { readonly name: string }): string {
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? program.name : program.name.replace(/(\.\w+)?$/, `-${copy}$1`);
    const there = readProgram(name);
    if (there && there.source !== program.source) continue;
    writeProgram(name, program);
    return name;
  }
}
