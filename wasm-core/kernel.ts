/** A loaded kernel: the library's face. */
import { requireKey } from '../model/bytes.ts';
import type { Cipher } from '../model/ciphers.ts';
import { LabError } from '../model/errors.ts';
import type { Implementation } from '../model/implementation.ts';
import { modesOf, type Mode } from '../model/modes.ts';
import type { Trace } from '../model/trace.ts';
import { sharedEngine, type Engine } from './engine.ts';
import type { Cost, KernelInfo } from './kernel-entry.ts';
import { loadModule, sharesKey, type KernelSource } from './kernel-source.ts';
import { pump } from './pump.ts';
import { checkData, checkedMode, checkIvs, countKeys, given, outputFor } from './requests.ts';
import type { ManyKeysRequest, OneKeyRequest, StreamRequest, TraceRequest } from './requests.ts';
import { openStream, type Stream } from './stream.ts';
import { traceKernel } from './tracing/trace.ts';

export interface Kernel extends KernelInfo {
  encrypt(request: OneKeyRequest): Uint8Array;
  decrypt(request: OneKeyRequest): Uint8Array;
  encryptMany(request: ManyKeysRequest): Uint8Array;
  decryptMany(request: ManyKeysRequest): Uint8Array;
  stream(request: StreamRequest): Stream;
  /** Runs the traced build. The shape of the result may change between releases. */
  trace(request: TraceRequest): Promise<Trace>;
}

/** A kernel of the same module that may do the work instead. */
export interface Alternative {
  readonly source: KernelSource;
  readonly cost: Cost;
}

export async function openKernel(
  source: KernelSource,
  alternatives?: readonly Alternative[],
): Promise<Kernel> {
  return kernelOn(await sharedEngine(await loadModule(source, 'fast')), source, alternatives);
}

export async function loadImplementation(source: KernelSource): Promise<Implementation> {
  return implementationOf(await openKernel(source), source.cipher);
}

export function implementationOf(kernel: Kernel, cipher: Cipher): Implementation {
  const { id, lanes, decrypts, trace, encryptMany, decryptMany } = kernel;
  return {
    ...{ id, cipher, lanes, decrypts, trace, keyInEachLane: true, modes: modesOf(cipher) },
    run: (work) => ({ output: (work.decrypt ? decryptMany : encryptMany)(work) }),
  };
}

export function kernelOn(
  engine: Engine,
  source: KernelSource,
  alternatives: readonly Alternative[] = [],
): Kernel {
  const { info, cipher } = source;
  const choices = alternatives.map(({ source, cost }) => ({
    address: engine.addressOf(source),
    lanes: source.info.lanes,
    cost,
  }));
  const machine = {
    engine,
    cipher,
    address: engine.addressOf(source),
    lanes: info.lanes,
    sharesKey: sharesKey(source),
    choices: choices.length > 1 ? choices : undefined,
  };

  function needsInverse(mode: Mode, decrypt?: boolean): boolean {
    if (!decrypt || mode === 'ctr') return false;
    if (info.decrypts) return true;
    const message = `the ${info.id} kernel of ${cipher.name} only encrypts; use another, or mode 'ctr'`;
    throw new LabError('encrypt-only', message);
  }

  function many(
    { keys, data, mode: named, ivs, out }: ManyKeysRequest,
    decrypt: boolean,
  ): Uint8Array {
    const mode = checkedMode(cipher, named);
    const messages = countKeys(cipher, keys);
    checkIvs(cipher, mode, ivs, messages);
    checkData(cipher, mode, data, messages);
    const decrypting = needsInverse(mode, decrypt);
    const target = outputFor(data, out, [keys, ivs]);
    pump(machine, { mode, decrypting, messages, keys, ivs, data, out: target });
    return target;
  }

  function one({ key, data, mode, iv, out }: OneKeyRequest, decrypt: boolean): Uint8Array {
    requireKey(cipher, key);
    return many({ keys: key, data, mode, ivs: iv, out }, decrypt);
  }

  return {
    ...info,
    encrypt: (request) => one(given(request), false),
    decrypt: (request) => one(given(request), true),
    encryptMany: (request) => many(given(request), false),
    decryptMany: (request) => many(given(request), true),
    stream(request) {
      const { key, iv, decrypt } = given(request);
      requireKey(cipher, key);
      const mode = checkedMode(cipher, request.mode);
      checkIvs(cipher, mode, iv, 1);
      return openStream(machine, mode, needsInverse(mode, decrypt), key, iv);
    },
    async trace(request) {
      const { keys, data, decrypt } = given(request);
      return traceKernel(source, keys, data, needsInverse('ecb', decrypt));
    },
  };
}
