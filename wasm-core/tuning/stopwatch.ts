/** Runs a program's steps in a loop, in this engine and on this processor. */
import { cached } from '../../model/lists.ts';
import { get, memory, op, repeat, set, type Code } from '../writer/code.ts';
import { writeModule } from '../writer/module.ts';
import type { Step } from './processor.ts';
import type { Value } from './program.ts';

/** The nanoseconds of one run, at best. */
export type Stopwatch = (samples: number) => number;

/** Enough for a sample to be some hundred steps of the timer. */
const INSTRUCTIONS_A_SAMPLE = 200_000;

export function stopwatchesFor(values: readonly Value[]): (steps: readonly Step[]) => Stopwatch {
  const names = values.map((_, at) => `t${at}`);
  const turns = Math.ceil(INSTRUCTIONS_A_SAMPLE / values.length);

  /** `slot` numbers the vectors in memory. */
  function codeOf(what: Step[0], at: number, slot: number): Code[] {
    const store = memory('v128.store', 16 * slot, get('base'), get(names[at]));
    if (what === 'load') return [set(names[at], memory('v128.load', 16 * slot, get('base')))];
    if (what === 'spill') return [store];
    const operands = values[at].args.map((arg) => get(names[arg]));
    const gate = set(names[at], op(`v128.${values[at].op}`, ...operands));
    return slot < 0 ? [gate] : [gate, store];
  }

  // Nothing is stored where it was loaded, or each turn of the loop would wait for the one before.
  const used = values.flatMap(({ place }, at) => (place === undefined ? [] : [at]));
  // A search builds thousands of modules from the same few steps.
  const known = new Map<string, number[]>();

  return (steps) => {
    const slots = values.map((_, at) => used.indexOf(at));
    let spare = used.length;
    const body: Code = {
      text: '',
      bytes: (scope) =>
        steps.flatMap(([what, at]) => {
          if (what === 'spill') slots[at] = spare++;
          return cached(known, `${what} ${at} ${slots[at]}`, () =>
            codeOf(what, at, slots[at]).flatMap((code) => code.bytes(scope)),
          );
        }),
    };
    const run = {
      ...{ name: 'run', exported: true, parameters: ['base', 'turns'] },
      locals: { i32: ['turn'], v128: names },
      body: [repeat('turn', 1, get('turns'), [body])],
    };
    const module = new WebAssembly.Module(writeModule({ functions: [run] }).bytes);
    const loop = new WebAssembly.Instance(module).exports.run as (
      base: number,
      turns: number,
    ) => void;
    return (samples) => {
      let best = Infinity;
      for (let sample = 0; sample < samples; sample++) {
        const start = performance.now();
        loop(0, turns);
        best = Math.min(best, performance.now() - start);
      }
      return (best * 1e6) / turns;
    };
  };
}
