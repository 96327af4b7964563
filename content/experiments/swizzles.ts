/** The look-ups that vperm kernels make in registers, read from their traces. */
import { operationAt } from '../../model/operations.ts';
import { sampleRun } from '../course/runs.ts';

export interface Swizzle {
  /** Each has 16 bytes, byte 0 first. */
  readonly table: readonly number[];
  readonly indices: readonly number[];
  readonly result: readonly number[];
}

/** Those of the S-box layer in each round of a cipher's `vperm-2`. */
export async function swizzlesByRound(cipher: string): Promise<Swizzle[][]> {
  const { steps, operations } = await sampleRun({ cipher, kernel: 'vperm-2' });
  return steps
    .filter(({ phase, layers }) => phase === 'rounds' && layers.includes('sbox'))
    .map((step) =>
      Array.from(step.operations, (i) => operationAt(operations, i))
        .filter(({ opcode }) => opcode === 'swizzle')
        .map(({ operands: [table, indices], result }) => ({
          table: [...table.bytes],
          indices: [...indices.bytes],
          result: [...result],
        })),
    );
}

/** For each row of LED's grid: the 16 bits that a nibble there gives to its column, by the nibble. */
export async function ledColumnTables(): Promise<number[][]> {
  const [swizzles] = await swizzlesByRound('led-64');
  return [0, 1, 2, 3].map((row) => {
    const [upper, lower] = swizzles.slice(2 * row);
    return upper.table.map((byte, x) => (byte << 8) | lower.table[x]);
  });
}

/** The entry that an index byte picks; `undefined` where the result is 0. */
export const PICKS = {
  swizzle: (index: number): number | undefined => (index < 16 ? index : undefined),
  pshufb: (index: number): number | undefined => (index < 0x80 ? index & 15 : undefined),
};

/** What an engine on x86 does to an index so that `pshufb` acts as a swizzle: a saturating add. */
export const indexForPshufb = (index: number): number => Math.min(0xff, index + 0x70);
