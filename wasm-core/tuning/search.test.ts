import { describe, expect, test } from 'vitest';
import { upTo } from '../../model/numbers.ts';
import { seededRandom } from '../../model/random.ts';
import { header, straightLineFunction } from './emit.ts';
import { processorFor, stepsOf } from './processor.ts';
import { libraryCircuit, Program } from './program.ts';
import { anneal, lazyOrder, writtenOrder } from './search.ts';
import { stopwatchesFor } from './stopwatch.ts';

/** AES's S-box, which overflows the registers in any order. */
const program = new Program();
program.storeAll('y', 0, program.apply(libraryCircuit('aes-sbox'), program.loadAll('x', 0, 8)));
const { values } = program;
const timeOf = processorFor(values);
const ascending = (numbers) => [...numbers].sort((a, b) => a - b);

function annealed(start) {
  let [present, tried] = [timeOf(start), 0];
  return anneal(values, start, {
    ...{ steps: 3000, heat: [0.8, 0.1], random: seededRandom('search') },
    dearer: (trial) => (tried = timeOf(trial)) - present,
    taken: () => (present = tried),
  });
}

test('the search lowers the modelled time', () => {
  const start = lazyOrder(program);
  expect(timeOf(annealed(start))).toBeLessThan(0.9 * timeOf(start));
});

describe.each([
  ['written', writtenOrder(program)],
  ['lazy', lazyOrder(program)],
  ['annealed', annealed(writtenOrder(program))],
])('the %s order', (_, order) => {
  test('has every gate once, after its operands', () => {
    expect(ascending(order)).toEqual(writtenOrder(program));
    const isEarly = (gate, at) => values[gate].args.some((arg) => order.indexOf(arg) > at);
    expect(order.filter(isEarly)).toEqual([]);
  });

  test('needs 14 registers, once its spills and loads are written out', () => {
    const steps = stepsOf(values, order);
    expect(steps.some(([what]) => what === 'spill')).toBe(true);
    // Backwards: a value is live from its last use to the load or gate that gave it.
    const live = new Set();
    const counts = steps.toReversed().map(([what, at]) => {
      if (what === 'spill') live.add(at);
      else live.delete(at);
      if (what === 'gate') for (const arg of values[at].args) live.add(arg);
      return live.size;
    });
    expect([Math.max(...counts), live.size]).toEqual([14, 0]);
  });

  test('is a module that the stopwatch can run', () => {
    expect(stopwatchesFor(values)(stepsOf(values, order))(1)).toBeTypeOf('number');
  });
});

test('a function that would read a slice after overwriting it is refused', () => {
  const exchange = straightLineFunction('void f(vec x[])', (p) => {
    const x = p.loadAll('x', 0, 40);
    for (const i of upTo(40)) p.store(`x[${i}]`, p.xor(x[(i + 1) % 40], x[(i + 20) % 40]));
  });
  expect(() => header('no-family', exchange)).toThrow(/x\[\d+\] is overwritten before it is read/);
});
