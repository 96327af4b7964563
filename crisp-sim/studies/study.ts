/** What a case study is, and how one is run. */
import { equalBytes } from '../../model/bytes.ts';
import { parseHex } from '../../model/hex.ts';
import { assemble } from '../assemble.ts';
import type { Coder, Variant } from '../compiler/coder.ts';
import { compile, formatData, type Data } from '../compiler/compile.ts';
import { INSTRUCTION_BYTES, type Mnemonic } from '../instructions.ts';
import { Machine } from '../machine.ts';
import type { Cycles } from '../timing.ts';

export interface Input {
  /** A cipher's key, a hash's chaining value, or a product's first factor. */
  key: Uint8Array;
  data: Uint8Array;
}

/** A known answer, which every count is checked against. */
export interface Example extends Input {
  output: Uint8Array;
}

/**
 * As in the paper, the conversion to and from slices is not counted; nor is the key schedule.
 * `pack` and `unpack` do both outside the processor.
 */
export interface Study {
  id: string;
  name: string;
  variants: readonly Variant[];
  /** The blocks that one run takes. */
  blocks: number;
  write(coder: Coder): void;
  pack(input: Input): Data;
  unpack(words: (symbol: string, length: number) => number[]): Uint8Array;
  example: Example;
}

export interface Outcome {
  output: Uint8Array;
  cycles: Cycles;
  /** How often each instruction ran. */
  executed: Partial<Record<Mnemonic, number>>;
  codeBytes: number;
  dataBytes: number;
}

export const VARIANT_NAMES: Record<Variant, string> = {
  plain: 'without LUTs',
  luts: 'with LUTs',
  'luts-grp': 'with LUTs and GRP',
};

/** A published vector, with its block in every lane. */
export function exampleOf(blocks: number, key: string, block: string, output: string): Example {
  const repeated = (text: string): Uint8Array => parseHex(text.repeat(blocks));
  return { key: parseHex(key), data: repeated(block), output: repeated(output) };
}

const compiled = new WeakMap<Study, Partial<Record<Variant, ReturnType<typeof compile>>>>();

/** A whole program, with the input in its data. */
export function sourceOf(study: Study, variant: Variant, input: Input = study.example): string {
  const known = compiled.get(study) ?? {};
  compiled.set(study, known);
  const { listing, data } = (known[variant] ??= compile(study.write, variant));
  const title = `; ${study.name}, ${VARIANT_NAMES[variant]}`;
  return `${title}\n${listing}\n${formatData({ ...study.pack(input), ...data })}`;
}

export function runStudy(study: Study, variant: Variant, input: Input = study.example): Outcome {
  const program = assemble(sourceOf(study, variant, input));
  const machine = new Machine(program);
  const executed: Outcome['executed'] = {};
  while (!machine.halted) {
    const { mnemonic } = machine.step().instruction;
    executed[mnemonic] = (executed[mnemonic] ?? 0) + 1;
  }
  const view = new DataView(machine.memory.buffer);
  const output = study.unpack((symbol, length) =>
    Array.from({ length }, (_, i) => view.getUint32(program.symbols.get(symbol)! + 4 * i, true)),
  );
  const codeBytes = INSTRUCTION_BYTES * program.code.length;
  return { output, cycles: machine.cycles, executed, codeBytes, dataBytes: program.data.length };
}

/** Runs the study's example, and gives no count for a wrong answer. */
export function countStudy(study: Study, variant: Variant): Outcome {
  const outcome = runStudy(study, variant);
  if (equalBytes(outcome.output, study.example.output)) return outcome;
  throw new Error(`${study.name}, ${VARIANT_NAMES[variant]}, gave a wrong answer`);
}
