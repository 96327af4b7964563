/**
 * Three loops that measure the machine and not a cipher. They are written as Wasm instructions,
 * because a C compiler would be right to simplify each of them away.
 */
import { LabError } from '../../model/errors.ts';
import { seededRandom } from '../../model/random.ts';
import type { Candidate } from './harness.ts';
import { countedLoop, I32, instantiateLoop, op, PAGE_BYTES, SEED, V128 } from './wasm-loop.ts';

/** Instructions in one pass of a loop: enough that counting the passes costs next to nothing. */
const UNROLL = 96;
/** Passes in one call. An engine changes to optimised code only between calls. */
const PASSES = 64;

const repeated = (times: number, code: (i: number) => number[]): number[] =>
  Array.from({ length: times }, (_, i) => code(i)).flat();

function requireEqual(probe: string, result: number, expected: number): void {
  if (result === expected) return;
  throw new LabError('wrong-output', `the ${probe} probe gave ${result}; expected ${expected}`);
}

/**
 * A unit is one cycle. Each addition or XOR needs the result of the one before, and takes
 * one cycle on current processors, so the chain runs at the speed of the clock.
 */
export async function clockProbe(): Promise<Candidate> {
  const x = 2;
  const pair = [...op.get(SEED), ...op.add, ...op.get(SEED), ...op.xor];
  const body = [...op.get(x), ...repeated(UNROLL / 2, () => pair), ...op.set(x)];
  const { loop } = await instantiateLoop([I32], [...countedLoop(body), ...op.get(x)]);
  const seed = 0x9e3779b9 | 0;
  return {
    units: UNROLL * PASSES,
    check() {
      let expected = 0;
      for (let i = 0; i < UNROLL / 2; i++) expected = (expected + seed) ^ seed;
      requireEqual('clock', loop(1, seed), expected);
    },
    run(times) {
      for (let i = 0; i < times; i++) loop(PASSES, seed);
    },
  };
}

/** A unit is one 128-bit XOR, among enough independent ones to keep every vector unit busy. */
export async function vectorProbe(): Promise<Candidate> {
  // With 12, Firefox keeps some of them in memory.
  const REGISTERS = 8;
  const local = (i: number): number => 2 + (i % REGISTERS);
  // Each register takes in the next, which was written seven operations ago.
  const NEIGHBOUR = 1;
  const fill = (i: number): number[] => [
    ...op.get(SEED),
    ...op.load128(16 * i),
    ...op.set(local(i)),
  ];
  const step = (i: number): number[] => [
    ...[...op.get(local(i)), ...op.get(local(i + NEIGHBOUR))],
    ...[...op.xor128, ...op.set(local(i))],
  ];
  const { loop, words } = await instantiateLoop(Array(REGISTERS).fill(V128), [
    ...repeated(REGISTERS, fill),
    ...countedLoop(repeated(UNROLL, step)),
    ...[...op.get(local(0)), ...op.firstLane],
  ]);
  const random = seededRandom('vector probe');
  for (let i = 0; i < 4 * REGISTERS; i++) words[i] = random.below(2 ** 32);
  return {
    units: UNROLL * PASSES,
    check() {
      const lanes = Array.from({ length: REGISTERS }, (_, i) => words[4 * i]);
      for (let i = 0; i < UNROLL; i++) lanes[i % REGISTERS] ^= lanes[(i + NEIGHBOUR) % REGISTERS];
      requireEqual('vector', loop(1, 0), lanes[0]);
    },
    run(times) {
      for (let i = 0; i < times; i++) loop(PASSES, 0);
    },
  };
}

const LINE_BYTES = 64;

/**
 * A unit is one load whose address is the result of the last. The loads visit every cache line of
 * `bytes` in a random order, which no prefetcher can follow.
 */
export async function latencyProbe(bytes: number): Promise<Candidate> {
  const body = [...op.get(SEED), ...repeated(UNROLL, () => op.load32), ...op.set(SEED)];
  const code = [...countedLoop(body), ...op.get(SEED)];
  const { loop, words } = await instantiateLoop([], code, Math.ceil(bytes / PAGE_BYTES));
  const lines = bytes / LINE_BYTES;
  const word = (line: number): number => (line * LINE_BYTES) / 4;
  for (let line = 0; line < lines; line++) words[word(line)] = line * LINE_BYTES;
  // Sattolo's shuffle leaves a single cycle through all the lines.
  const random = seededRandom(bytes);
  for (let line = lines - 1; line > 0; line--) {
    const [a, b] = [word(line), word(random.below(line))];
    [words[a], words[b]] = [words[b], words[a]];
  }
  let address = 0;
  return {
    units: UNROLL,
    check() {
      let expected = 0;
      for (let i = 0; i < UNROLL; i++) expected = words[expected / 4];
      requireEqual('latency', loop(1, 0), expected);
    },
    // The other candidates have had the caches; reading every line takes them back.
    prepare() {
      let sum = 0;
      for (let line = 0; line < lines; line++) sum |= words[word(line)];
      words[1] = sum;
    },
    run(times) {
      for (let left = times; left > 0; left -= PASSES)
        address = loop(Math.min(left, PASSES), address);
    },
  };
}
