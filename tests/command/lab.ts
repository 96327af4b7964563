/** Runs the built command as a user would. After `npm run build` nothing is built again. */
import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';
import { buildTarget, type Target } from '../../cli/setup/targets.ts';
import { projectRoot } from '../../wasm-core/build/toolchain.ts';

export async function finished(child: ChildProcess) {
  const [out, err]: Buffer[][] = [[], []];
  child.stdout?.on('data', (data) => out.push(data));
  child.stderr?.on('data', (data) => err.push(data));
  const [status] = await once(child, 'close');
  const bytes = Buffer.concat(out);
  return { status, bytes, stdout: bytes.toString(), stderr: Buffer.concat(err).toString() };
}

/** A folder that is removed after the file's tests. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'bitslice-lab-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a server in a process group of its own, and waits until it prints its address. */
export async function serving([program, ...args]: string[], options: SpawnOptions = {}) {
  const child = spawn(program, args, { ...options, detached: true });
  const end = finished(child);
  let printed = '';
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout!.on('data', (data) => {
      const address = /http:\/\/127\.0\.0\.1:\d+\//.exec((printed += data));
      if (address) resolve(address[0]);
    });
    end.then(({ stderr }) => reject(new Error(`the server ended:\n${stderr}`)), reject);
  });
  const stop = () => {
    process.kill(-child.pid!);
    return end;
  };
  return { url, stop };
}

/** Call this at the top of a test file. The command runs in a scratch folder. */
export function useLab(...targets: Target[]) {
  beforeAll(async () => {
    for (const target of ['command', ...targets] as const) {
      const { ok, output } = await buildTarget(target);
      expect(ok, output).toBe(true);
    }
  });
  const folder = scratchFolder();
  const command = [process.execPath, join(projectRoot, 'dist/command/main.js')];
  /** `line` is split at spaces. */
  const start = (line: string) =>
    spawn(command[0], [command[1], ...line.split(' ')], { cwd: folder });
  const lab = (line: string, input: string | Uint8Array = '') => {
    const child = start(line);
    // A command that refuses its options leaves its input unread.
    child.stdin.on('error', () => {}).end(input);
    return finished(child);
  };
  return { lab, start, command, path: (...names: string[]) => join(folder, ...names) };
}
