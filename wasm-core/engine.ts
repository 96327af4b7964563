/** One instance of a family's module: the functions of core/modes.c, and its three buffers. */
import type { Cipher } from '../model/ciphers.ts';
import { loadModule } from './modules.ts';

interface CoreExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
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
  half_full(): boolean;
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
  owner: object | undefined;

  constructor(instance: WebAssembly.Instance) {
    const core = (this.core = instance.exports as unknown as CoreExports);
    core._initialize();
    this.keys = new Uint8Array(core.memory.buffer, core.key_buffer());
    this.ivs = new Uint8Array(core.memory.buffer, core.iv_buffer());
    this.data = new Uint8Array(core.memory.buffer, core.data_buffer());
    this.dataCapacity = core.data_capacity();
    this.messageCapacity = core.message_capacity();
  }

  /** The address of what `KERNEL(id)` defines. */
  kernelAddress(id: string): number {
    const exports = this.core as unknown as Record<string, () => number>;
    return exports[`kernel_${id.replaceAll('-', '_')}`]();
  }

  /** Sets the sizes and the direction for the calls that follow. */
  select(cipher: Cipher, decrypting: boolean, owner?: object): void {
    this.core.select(cipher.keyBytes, cipher.blockBytes, decrypting);
    this.owner = owner;
  }
}

const engines = new WeakMap<WebAssembly.Module, Promise<Engine>>();

/** The fast engine that all the kernels of a family share, tables included. */
export async function sharedEngine(family: string): Promise<Engine> {
  const module = await loadModule(family, 'fast');
  let engine = engines.get(module);
  if (!engine) {
    engine = WebAssembly.instantiate(module).then((instance) => new Engine(instance));
    engines.set(module, engine);
  }
  return engine;
}
