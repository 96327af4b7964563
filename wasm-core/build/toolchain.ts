/** Where the pinned Emscripten of environment.yml lives, and how its programs are run. */
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));
export const environmentFile = join(projectRoot, 'environment.yml');

/** The pins alone, so that a reworded comment does not ask for a new installation. */
export function toolchainPins(): string {
  return (readFileSync(environmentFile, 'utf8').match(/[\w-]+=[\w.]+/g) ?? []).join(' ');
}

/** The conda prefix: outside the checkout, and named after the pins, so checkouts can share it. */
export function toolchainPrefix(): string {
  const { BITSLICE_LAB_CACHE, XDG_CACHE_HOME } = process.env;
  const cache =
    BITSLICE_LAB_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'bitslice-lab');
  const pins = createHash('sha256').update(toolchainPins()).digest('hex').slice(0, 12);
  return join(cache, `toolchain-${pins}`);
}

export function hasToolchain(): boolean {
  return ['emcc', 'clang-format', 'clang-tidy'].every((tool) =>
    existsSync(join(toolchainPrefix(), 'bin', tool)),
  );
}

/** Runs a program of the toolchain and gives what it printed. A failure carries its diagnostics. */
export async function runTool(tool: string, args: string[], cwd = projectRoot): Promise<string> {
  const bin = join(toolchainPrefix(), 'bin');
  const env = {
    ...process.env,
    PATH: `${bin}${delimiter}${process.env.PATH}`,
    CONDA_PREFIX: toolchainPrefix(),
  };
  try {
    const options = { cwd, env, maxBuffer: 1 << 28 };
    return (await promisify(execFile)(join(bin, tool), args, options)).stdout;
  } catch (cause) {
    const { stdout = '', stderr = String(cause) } = cause as { stdout?: string; stderr?: string };
    throw new Error(`${tool} failed:\n${stdout}${stderr}`, { cause });
  }
}
