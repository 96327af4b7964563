/** Moves messages through a module's fixed buffers, so that its memory never grows with them. */
import type { Cipher } from '../model/ciphers.ts';
import { MODES, type Mode } from '../model/modes.ts';
import { soonestDone, togetherIn, type Choice, type Lanes } from './choice.ts';
import type { Engine } from './engine.ts';

/** A kernel inside a running module. */
export interface Machine extends Lanes {
  readonly engine: Engine;
  readonly cipher: Cipher;
  readonly address: number;
  /** Other kernels of that module, and this one, of which the quickest takes each passage. */
  readonly choices?: readonly (Choice & { readonly address: number })[];
}

export interface Passage {
  readonly mode: Mode;
  /** Whether the inverse cipher runs; in CTR it never does. */
  readonly decrypting: boolean;
  readonly messages: number;
  readonly keys: Uint8Array;
  readonly ivs?: Uint8Array;
  readonly data: Uint8Array;
  readonly out: Uint8Array;
  /** A stream names itself here, and its key is not scheduled again if it was the last to run. */
  readonly owner?: object;
}

const part = (bytes: Uint8Array, start: number, length: number): Uint8Array =>
  length === bytes.length ? bytes : bytes.subarray(start, start + length);

export function pump(machine: Machine, passage: Passage): void {
  const { engine, cipher, choices } = machine;
  const { mode, decrypting, messages, keys, ivs, data, out, owner } = passage;
  const { keyBytes, blockBytes } = cipher;
  const length = data.length / messages;
  if (length === 0) return;
  const load = {
    messages,
    blocks: Math.ceil(length / blockBytes),
    serial: mode === 'cbc' && !decrypting,
    isPiece: owner !== undefined,
  };
  const kernel = choices ? soonestDone(choices, load) : machine;
  const { address, lanes } = kernel;
  const together = togetherIn(kernel, load);
  engine.select(cipher, decrypting, owner);
  const keyed = owner !== undefined && engine.wasKeyed(address);

  // Each call takes whole groups of whole messages if any fit, and else a piece of one group.
  const fitting = Math.min(engine.messageCapacity, Math.floor(engine.dataCapacity / length));
  const perCall = Math.max(together, fitting - (fitting % together));

  for (let first = 0; first < messages; first += perCall) {
    const count = Math.min(perCall, messages - first);
    if (!keyed) engine.keys.set(part(keys, first * keyBytes, count * keyBytes));
    if (ivs) engine.ivs.set(part(ivs, first * blockBytes, count * blockBytes));
    const run = (bytes: number, again: boolean): void =>
      engine.core.run(address, MODES.indexOf(mode), count, bytes, together, keyed || again);

    if (count <= fitting) {
      engine.data.set(part(data, first * length, count * length));
      run(length, false);
      out.set(engine.filled(count * length), first * length);
      continue;
    }
    const stride = Math.floor(lanes / count) * blockBytes;
    const piece = Math.floor(engine.dataCapacity / count / stride) * stride;
    for (let at = 0; at < length; at += piece) {
      const bytes = Math.min(piece, length - at);
      const start = (m: number): number => (first + m) * length + at;
      for (let m = 0; m < count; m++) engine.data.set(part(data, start(m), bytes), m * bytes);
      run(bytes, at > 0);
      for (let m = 0; m < count; m++) out.set(part(engine.data, m * bytes, bytes), start(m));
    }
  }
}
