/** Which tests the arguments of `npm test` ask for, and what those tests use. */
import { existsSync, readFileSync } from 'node:fs';
import { join, posix, relative, resolve } from 'node:path';
import { projectRoot } from '../../wasm-core/build/toolchain.ts';
import { SetupError } from './programs.ts';
import { projectFiles } from './project-files.ts';

/** What `--quick` leaves out, by how paths begin: tests that are slow or need the toolchain. */
export const SLOW_TESTS = [
  ...['tests/browser/', 'tests/command/', 'tests/package/', 'tests/release/'],
  ...[
    'wasm-core/sanitizers',
    'wasm-core/constant-time',
    'wasm-core/sizes',
    'wasm-core/core/counting',
  ],
  ...['avr-sim/assembler/fuzz', 'circuits/search/synthesize', 'tools/diagnosis/catalogue'],
  ...['wasm-core/tracing/trace.test', 'tests/circuit-exports', 'crisp-sim/studies/'],
  ...['content/exercises/exercises', 'tools/explorer/every-kernel', 'tools/workshop/slice-cipher'],
  ...['tools/diagnosis/printout/generated', 'wasm-core/aead/', 'tests/portable-sources'],
  ...['answers', 'build', 'leaks', 'stops'].map((name) => `tools/code/${name}.test`),
  ...['classroom/marking/cipher', 'classroom/project/grade-project', 'content/projects/'],
  ...['content/code/samples', 'tools/debugger/own-code', 'avr-sim/elf/lines'],
  ...[
    'tools/debugger/library/library.test',
    'tools/xray/',
    'tools/power/attack',
    'tools/power/masked',
  ],
];

export interface TestPlan {
  /** `part` is the tests under some paths, with none of the checks of the whole project. */
  readonly scope: 'all' | 'quick' | 'part';
  /** For vitest. */
  readonly unit: string[];
  /** For Playwright. */
  readonly browser: string[];
}

const UNIT = /\.test\.tsx?$/;
const BROWSER = /^tests\/.*\.spec\.ts$/;
const SUPPORT = /^tests\/|\/testing\//;

/** Paths count from `cwd`, as in the shell that called npm. */
export function planTests(args: readonly string[], cwd: string): TestPlan {
  const all = projectFiles().filter((file) => UNIT.test(file) || BROWSER.test(file));
  const testsAt = (path: string): string[] => {
    if (path.startsWith('-')) {
      throw new SetupError(
        `npm test takes either --quick, or folders and files; not ${path} here.`,
      );
    }
    const under = relative(projectRoot, resolve(cwd, path)).replaceAll('\\', '/');
    const found = all.filter((file) => under === '' || `${file}/`.startsWith(`${under}/`));
    if (found.length > 0) return found;
    const cause = existsSync(resolve(cwd, path)) ? 'holds no test' : 'does not exist';
    throw new SetupError(`${path} ${cause}. Name a *.test.ts, a *.spec.ts, or a folder of them.`);
  };
  const plan = (scope: TestPlan['scope'], files: string[]): TestPlan => ({
    scope,
    unit: files.filter((file) => UNIT.test(file)),
    browser: files.filter((file) => BROWSER.test(file)),
  });

  if (args.length === 0) return plan('all', all);
  if (args.join() !== '--quick') return plan('part', [...new Set(args.flatMap(testsAt))]);
  const isQuick = (file: string): boolean =>
    UNIT.test(file) && !SLOW_TESTS.some((start) => file.startsWith(start));
  return plan('quick', all.filter(isQuick));
}

export const ASKS_FOR_TOOLCHAIN = /if ?\(!?hasToolchain/i;

/** A part needs a tool if the tool's `sign` is in its tests, or in test support that they import. */
export function needs({ scope, unit, browser }: TestPlan, sign: RegExp): boolean {
  if (scope === 'all') return true;
  const files = new Set([...unit, ...browser]);
  for (const file of files) {
    const text = readFileSync(join(projectRoot, file), 'utf8');
    if (sign.test(text)) return true;
    for (const [, path] of text.matchAll(/^(?:import|export|\}) .*'(\.[^']*\.ts)';$/gm)) {
      const imported = posix.join(file, '..', path);
      if (SUPPORT.test(imported)) files.add(imported);
    }
  }
  return false;
}
