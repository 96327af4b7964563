/** Just enough of Wasm's binary format for a module with one memory and one loop. */

export const PAGE_BYTES = 1 << 16;
export const V128 = 0x7b;
export const I32 = 0x7f;

/** The function's parameters, as locals. Its own locals are numbered from 2. */
const PASSES = 0;
export const SEED = 1;

/** LEB128: seven bits a byte, the lowest first. */
function unsigned(n: number): number[] {
  return n < 0x80 ? [n] : [0x80 | (n & 0x7f), ...unsigned(n >>> 7)];
}

export const op = {
  get: (local: number): number[] => [0x20, local],
  set: (local: number): number[] => [0x21, local],
  tee: (local: number): number[] => [0x22, local],
  one: [0x41, 1],
  add: [0x6a],
  sub: [0x6b],
  xor: [0x73],
  load32: [0x28, 2, 0],
  load128: (offset: number): number[] => [0xfd, 0x00, 4, ...unsigned(offset)],
  xor128: [0xfd, 0x51],
  firstLane: [0xfd, 0x1b, 0],
  loop: [0x03, 0x40],
  againIfNotZero: [0x0d, 0],
  end: [0x0b],
};

/** `do body while (--passes)` */
export function countedLoop(body: readonly number[]): number[] {
  const countDown = [...op.get(PASSES), ...op.one, ...op.sub, ...op.tee(PASSES)];
  return [...op.loop, ...body, ...countDown, ...op.againIfNotZero, ...op.end];
}

const sized = (bytes: readonly number[]): number[] => [...unsigned(bytes.length), ...bytes];
const list = (...items: number[][]): number[] => [...unsigned(items.length), ...items.flat()];
const name = (text: string): number[] => sized([...new TextEncoder().encode(text)]);

export interface Loop {
  loop(passes: number, seed: number): number;
  readonly words: Int32Array;
}

export async function instantiateLoop(
  locals: readonly number[],
  code: readonly number[],
  pages = 1,
): Promise<Loop> {
  const body = [...list(...locals.map((type) => [1, type])), ...code, ...op.end];
  const sections = {
    type: [1, ...sized(list([0x60, ...list([I32], [I32]), ...list([I32])]))],
    function: [3, ...sized(list([0]))],
    memory: [5, ...sized(list([0, ...unsigned(pages)]))],
    export: [7, ...sized(list([...name('loop'), 0, 0], [...name('memory'), 2, 0]))],
    code: [10, ...sized(list(sized(body)))],
  };
  const magicAndVersion = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const bytes = new Uint8Array([...magicAndVersion, ...Object.values(sections).flat()]);
  const { loop, memory } = (await WebAssembly.instantiate(bytes)).instance.exports;
  return {
    loop: loop as Loop['loop'],
    words: new Int32Array((memory as WebAssembly.Memory).buffer),
  };
}
