/** Set-up against stand-ins for conda, apt and sudo: the only programs on the PATH. */
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { hasToolchain, toolchainPrefix } from '../../wasm-core/build/toolchain.ts';
import { installSystemPackages } from './apt.ts';
import { installToolchain } from './conda.ts';
import { findProgram } from './programs.ts';
import { prepareToolchain } from './suite.ts';

const system = ['env', 'mkdir'].map((name) => [name, findProgram(name)!]);
let folder: string;
let said: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'bitslice-lab-'));
  for (const [name, path] of system) symlinkSync(path, join(folder, name));
  const cache = join(folder, 'cache');
  const env = { PATH: folder, BITSLICE_LAB_CACHE: cache, CI: '', MAMBA_EXE: '', CONDA_EXE: '' };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  said = '';
  vi.spyOn(console, 'error').mockImplementation((line) => (said += `${line}\n`));
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

function standIn(name: string, script: string) {
  const log = `echo "${name} $*" >> '${folder}/calls'`;
  writeFileSync(join(folder, name), `#!/bin/sh\n${log}\n${script}\n`, { mode: 0o755 });
}
const calls = () => readFileSync(join(folder, 'calls'), 'utf8').trim().split('\n');

describe('the toolchain', () => {
  const fill = 'mkdir -p "$5/bin"; for t in emcc clang-format clang-tidy; do : > "$5/bin/$t"; done';

  test.each(['micromamba', 'mamba', 'conda'])(
    'is installed by %s, once, with a notice',
    async (conda) => {
      standIn(conda, fill);
      expect(await Promise.all([installToolchain(), installToolchain()])).toEqual([true, true]);
      expect(calls()).toEqual([expect.stringMatching(/ create .*conda-forge emscripten=\d/)]);
      expect(said).toContain(toolchainPrefix());
    },
  );

  test('is installed afresh after an interruption, even if it looks whole', async () => {
    standIn('micromamba', fill);
    await installToolchain();
    writeFileSync(`${toolchainPrefix()}.unfinished`, '');
    mkdirSync(join(toolchainPrefix(), 'half-written'));
    expect(await installToolchain()).toBe(true);
    expect(calls()).toHaveLength(2);
    expect(existsSync(join(toolchainPrefix(), 'half-written'))).toBe(false);
  });

  test('that fails to install is a failure, never a skip, and leaves nothing that looks whole', async () => {
    standIn('micromamba', `${fill}; echo no space left; exit 1`);
    await expect(prepareToolchain()).rejects.toThrow('no space left');
    expect(hasToolchain()).toBe(false);
  });

  test('may be skipped without conda, with a notice, but not in CI', async () => {
    expect(await prepareToolchain()).toContain('no micromamba');
    expect(said).toContain('skipped');
    vi.stubEnv('CI', 'true');
    await expect(prepareToolchain()).rejects.toThrow('install micromamba, mamba or conda');
  });
});

describe('system packages', () => {
  const requirements = [
    { name: 'a compiler', packages: ['gcc'], isMet: () => true },
    {
      name: 'a simulator',
      packages: ['sim', 'sim-dev'],
      isMet: () => existsSync(join(folder, 'sim')),
    },
  ];
  const aptGet = () => standIn('apt-get', `case "$*" in *install*) : > '${folder}/sim';; esac`);
  const asUser = (id: number) => vi.spyOn(process, 'getuid').mockReturnValue(id);

  test.each([0, 1000])(
    'only what is missing is installed, with sudo unless root (uid %i)',
    async (id) => {
      asUser(id);
      aptGet();
      standIn('sudo', '[ "$1" = --non-interactive ] && shift; exec "$@"');
      await installSystemPackages(requirements);
      expect(calls().at(-1)).toMatch(/^apt-get .* --no-install-recommends sim sim-dev$/);
      expect(calls()[0].startsWith('sudo')).toBe(id !== 0);
      expect(said).toContain('Installing a simulator');
    },
  );

  test.each([
    ['without apt', 0, () => {}],
    ['without sudo', 1000, aptGet],
    ['where apt fails', 0, () => standIn('apt-get', 'exit 100')],
  ])('%s, it names what to install', async (_, id, prepare) => {
    asUser(id);
    prepare();
    await expect(installSystemPackages(requirements)).rejects.toThrow(
      'apt-get install sim sim-dev',
    );
  });
});
