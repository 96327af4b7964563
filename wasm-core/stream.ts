/** One message in many pieces, under one key schedule. */
import type { Mode } from '../model/modes.ts';
import { pump, type Machine } from './pump.ts';
import { checkData, outputFor } from './requests.ts';

export interface Stream {
  /** The next piece: whole blocks, or in CTR any length. */
  update(data: Uint8Array, out?: Uint8Array): Uint8Array;
}

export function openStream(
  machine: Machine,
  mode: Mode,
  decrypting: boolean,
  key: Uint8Array,
  iv?: Uint8Array,
): Stream {
  const { cipher, engine } = machine;
  // Copies, as the caller may reuse its arrays. (A Node Buffer's `slice` would not copy.)
  const keys = new Uint8Array(key);
  const ivs = iv && new Uint8Array(iv);
  /** In CTR, what the last piece left of its last block of key stream. */
  let spare = new Uint8Array(0);

  function run(data: Uint8Array, out: Uint8Array): void {
    if (data.length === 0) return;
    pump(machine, { mode, decrypting, messages: 1, keys, ivs, data, out, owner: keys });
    ivs?.set(engine.ivs.subarray(0, ivs.length));
  }

  /** Gives the place after the bytes that the spare key stream covered. */
  function useSpare(data: Uint8Array, out: Uint8Array, from: number): number {
    const used = Math.min(spare.length, data.length - from);
    for (let i = 0; i < used; i++) out[from + i] = data[from + i] ^ spare[i];
    spare = spare.subarray(used);
    return from + used;
  }

  return {
    update(data, out) {
      checkData(cipher, mode, data, 1);
      const target = outputFor(data, out, [key, iv]);
      const start = useSpare(data, target, 0);
      const end = data.length - ((data.length - start) % cipher.blockBytes);
      run(data.subarray(start, end), target.subarray(start, end));
      if (end < data.length) {
        spare = new Uint8Array(cipher.blockBytes);
        run(spare, spare);
        useSpare(data, target, end);
      }
      return target;
    },
  };
}
