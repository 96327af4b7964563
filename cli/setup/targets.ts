/** What is built into dist/, a folder a target. A target is rebuilt only if a source has changed. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { chmod, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { projectRoot } from '../../wasm-core/build/toolchain.ts';
import { exclusively } from './lock.ts';
import { type CommandLine, npmProgram, type Outcome, run } from './programs.ts';
import type { Step } from './steps.ts';

const vite = (...args: string[]): CommandLine => [...npmProgram('vite'), 'build', ...args];

const TARGETS = {
  site: { name: 'site', command: vite('--logLevel', 'warn') },
  single: { name: 'one-file site', command: vite('--logLevel', 'warn', '--mode', 'single') },
  types: {
    name: 'type declarations',
    command: [...npmProgram('typescript', 'tsc'), '-p', 'cli/build/tsconfig.types.json'],
  },
  library: { name: 'library', command: vite('--config', 'cli/build/library.config.ts') },
  command: { name: 'command', command: vite('--config', 'cli/build/command.config.ts') },
};

export type Target = keyof typeof TARGETS;
export const ALL_TARGETS = Object.keys(TARGETS) as Target[];

const NOT_SOURCE =
  /^(\..*|node_modules|dist|tests|test-results|playwright-report|.*\.test\.tsx?|.*\.tgz)$/;

/** Asks the file system, not git: a download of the sources has no repository. */
function sourceFiles(folder: string): string[] {
  return readdirSync(join(projectRoot, folder), { withFileTypes: true })
    .filter((entry) => !NOT_SOURCE.test(entry.name))
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? sourceFiles(path) : entry.isFile() ? [path] : [];
    });
}

function hashOfSources(): string {
  const hash = createHash('sha256');
  for (const path of sourceFiles('.').sort()) {
    hash.update(`\0${path}\0`).update(readFileSync(join(projectRoot, path)));
  }
  return hash.digest('hex');
}

export function buildTarget(target: Target, { force = false } = {}): Promise<Outcome> {
  const folder = join(projectRoot, 'dist', target);
  const stamp = `${folder}.stamp`;
  return exclusively(folder, async () => {
    const sources = hashOfSources();
    const isCurrent = [folder, stamp].every(existsSync) && readFileSync(stamp, 'utf8') === sources;
    if (isCurrent && !force) return { ok: true, output: '' };
    await Promise.all([stamp, folder].map((path) => rm(path, { recursive: true, force: true })));
    // A test runner's NODE_ENV would give the site React's development build.
    const outcome = await run(TARGETS[target].command, { env: { NODE_ENV: 'production' } });
    if (!outcome.ok) return outcome;
    if (target === 'command') await chmod(join(folder, 'main.js'), 0o755);
    await writeFile(stamp, sources);
    return outcome;
  });
}

export function buildStep(target: Target, options?: { force?: boolean }): Step {
  return { name: `Build the ${TARGETS[target].name}`, run: () => buildTarget(target, options) };
}
