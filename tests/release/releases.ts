/** A folder here that is named after a commit holds files which that release made. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';

export interface Release {
  readonly name: string;
  path(file: string): string;
  has(file: string): boolean;
  text(file: string): string;
  /** A list, one entry a line. It is never empty. */
  lines(file: string): string[];
  /** A JSON array. It is never empty. */
  list<T>(file: string): T[];
  /** The paths of the files in a folder. It is never empty. */
  filesIn(folder: string): string[];
}

function filled<T>(list: T[], source: string): T[] {
  if (list.length > 0) return list;
  throw new Error(`${source} holds nothing to test`);
}

function release(name: string): Release {
  const path = (file: string) => join(import.meta.dirname, name, file);
  const text = (file: string) => readFileSync(path(file), 'utf8');
  return {
    name,
    path,
    has: (file) => existsSync(path(file)),
    text,
    lines: (file) => filled(text(file).split('\n').filter(Boolean), file),
    list: (file) => filled(JSON.parse(text(file)), file),
    filesIn: (folder) =>
      filled(readdirSync(path(folder)).sort(), folder).map((file) => path(join(folder, file))),
  };
}

export const releases = filled(
  readdirSync(import.meta.dirname).filter((name) => /^[\da-f]{7}$/.test(name)),
  import.meta.dirname,
).map(release);

export const GRADE_PROJECT = 'grade --project project/project.json project/hand-in.json --seed 7';

/** What a release had, and today's lab has not. The lab may always have more. */
export const lostFrom = (released: readonly string[], today: readonly string[]) =>
  released.filter((entry) => !today.includes(entry));

export const rowsOf = (csv: string) =>
  Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
