/** One instance of a module: the functions of core/modes.c, and its three buffers. */
import { count } from '../model/words.ts';
import { requireWithinLimits, type Cipher } from '../model/ciphers.ts';
import { LabError } from '../model/errors.ts';
import { exportNameOf, sizedId } from './kernel-entry.ts';
import type { KernelSource } from './kernel-source.ts';
import { cached } from '../model/lists.ts';

interface CoreExports {
  memory: WebAssembly.Memory;
  _initialize?(): void;
  key_buffer(): number;
  iv_buffer(): number;
  data_buffer(): number;
  data_capacity(): number;
  message_capacity(): number;
  lanes(kernel: number): number;
  select(keyBytes: number, blockBytes: number, decrypting: boolean): void;
  run(
    kernel: number,
    mode: number,
    messages: number,
    length: number,
    together: number,
    keyed: boolean,
  ): void;
  repeat(kernel: number, phase: number, times: number): void;
  /** These two are in the traced build only: see core/tracing.c. */
  probe(layout: number, bit: number, round: number): number;
  half_full?(): boolean;
}

export class Engine {
  readonly core: CoreExports;
  /** Memory never grows, so these views last. Each runs on past its buffer's end. */
  readonly keys: Uint8Array;
  readonly ivs: Uint8Array;
  readonly data: Uint8Array;
  readonly dataCapacity: number;
  readonly messageCapacity: number;
  /** Whose round keys the module holds, so that a stream knows when to schedule its key again. */
  private owner: object | undefined;
  /** The kernels that have run for that owner. Each keeps its own round keys. */
  private keyed: number[] = [];
  private lastFilled: Uint8Array | undefined;

  constructor(instance: WebAssembly.Instance) {
    const core = (this.core = instance.exports as unknown as CoreExports);
    if (typeof core.key_buffer !== 'function')
      throw new LabError('bad-module', 'this Wasm module lacks the functions of core/modes.c');
    core._initialize?.();
    this.keys = new Uint8Array(core.memory.buffer, core.key_buffer());
    this.ivs = new Uint8Array(core.memory.buffer, core.iv_buffer());
    this.data = new Uint8Array(core.memory.buffer, core.data_buffer());
    this.dataCapacity = core.data_capacity();
    this.messageCapacity = core.message_capacity();
  }

  /** The address of what `KERNEL(id)` defines, once the description is seen to fit it. */
  addressOf({ info: { id, lanes }, cipher, entry = id }: KernelSource): number {
    requireWithinLimits(cipher, lanes);
    const exports = this.core as unknown as Record<string, (() => number) | undefined>;
    const address = (
      exports[exportNameOf(sizedId(entry, cipher.blockBytes))] ?? exports[exportNameOf(entry)]
    )?.();
    if (address !== undefined && this.core.lanes(address) === lanes) return address;
    const found = address === undefined ? 'no such kernel' : this.core.lanes(address);
    const described = `${id} is described with ${count(lanes, 'lane')}`;
    throw new LabError('bad-module', `${described}; its module has ${found}`);
  }

  /** Sets the sizes and the direction for the calls that follow. */
  select(cipher: Cipher, decrypting: boolean, owner?: object): void {
    this.core.select(cipher.keyBytes, cipher.blockBytes, decrypting);
    if (owner !== this.owner) this.keyed = [];
    this.owner = owner;
  }

  /** The first `length` bytes of `data`. A new view would cost a short call a tenth of its time. */
  filled(length: number): Uint8Array {
    if (this.lastFilled?.length !== length) this.lastFilled = this.data.subarray(0, length);
    return this.lastFilled;
  }

  /** Whether this kernel holds the owner's round keys. If not, the caller must now schedule them. */
  wasKeyed(address: number): boolean {
    if (this.keyed.includes(address)) return true;
    this.keyed.push(address);
    return false;
  }
}

const engines = new WeakMap<WebAssembly.Module, Promise<Engine>>();

/** The fast engine that all the kernels of a module share, tables included. */
export function sharedEngine(module: WebAssembly.Module): Promise<Engine> {
  return cached(engines, module, async () => new Engine(await WebAssembly.instantiate(module)));
}
