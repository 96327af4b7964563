/**
 * `npm run tune -- [--effort N] [--again] FAMILY…`: finds an order for each program that has none, or
 * with `--again` tries to better them all. Models propose orders, and a stopwatch then refines the
 * best, so the result depends on the machine. Any order is correct.
 */
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { seededRandom } from '../../model/random.ts';
import { generatedFor } from '../build/sources.ts';
import { readOrders, shapeOf, writeOrders, type Orders } from './orders.ts';
import { MODELS, processorFor, stepsOf, type Model } from './processor.ts';
import type { Program } from './program.ts';
import { anneal, lazyOrder, writtenOrder } from './search.ts';
import { stopwatchesFor, type Stopwatch } from './stopwatch.ts';

const { values: flags, positionals: families } = parseArgs({
  options: { effort: { type: 'string', default: '1' }, again: { type: 'boolean' } },
  allowPositionals: true,
});
const effort = Number(flags.effort);
const random = seededRandom(Date.now());
const [MODELLED_STEPS, TIMED_STEPS, TIMED_TRIES] = [60_000 * effort, 1000, 4 * effort];

function modelled({ values }: Program, start: number[], model: Model): number[] {
  const timeOf = processorFor(values, model);
  let [present, tried] = [timeOf(start), 0];
  return anneal(values, start, {
    ...{ steps: MODELLED_STEPS, heat: [0.8, 0.1], random },
    dearer: (trial) => (tried = timeOf(trial)) - present,
    taken: () => (present = tried),
  });
}

/** The best times of several, which take turns so that a busy moment slows them all. */
function race(watches: readonly Stopwatch[], turns: number): number[] {
  let best = watches.map(() => Infinity);
  for (let turn = 0; turn < turns; turn++)
    best = watches.map((watch, i) => Math.min(best[i], watch(2)));
  return best;
}

function tune(program: Program, known?: number[]): number[] {
  const { values } = program;
  const [watchOf, timeOf] = [stopwatchesFor(values), processorFor(values, MODELS.at(-1))];
  const watch = (order: ArrayLike<number>): Stopwatch => watchOf(stepsOf(values, order));
  function fastest(orders: number[][]): number[] {
    const times = race(orders.map(watch), 100);
    return orders[times.indexOf(Math.min(...times))];
  }

  function timed(start: number[]): number[] {
    // An order that spills or waits much more is not worth compiling.
    const most = timeOf(start) + 3;
    let [present, tried] = [watch(start), watch(start)];
    return anneal(values, start, {
      ...{ steps: TIMED_STEPS, heat: [0.002, 0.0005], random },
      dearer(trial) {
        if (timeOf(trial) > most) return Infinity;
        const [before, after] = race([present, (tried = watch(trial))], 2);
        return after / before - 1;
      },
      taken: () => (present = tried),
    });
  }

  const starts = [writtenOrder(program), lazyOrder(program)];
  const start = known ?? starts.reduce((a, b) => (timeOf(b) < timeOf(a) ? b : a));
  let order = fastest([start, ...MODELS.map((model) => modelled(program, start, model))]);
  for (let tries = 0; tries < TIMED_TRIES; tries++) order = fastest([order, timed(order)]);

  const [before, after] = race([watch(start), watch(order)], 100).map((ns) => ns.toFixed(1));
  const extra = stepsOf(values, order).length - values.length;
  console.log(`  ${order.length} gates, ${extra} spills and reloads: ${before} ns, now ${after}`);
  return order;
}

if (families.length === 0 || !(effort > 0))
  throw new Error('Expected: npm run tune -- [--effort N] [--again] FAMILY…');
setFlagsFromString('--no-liftoff');

for (const family of families) {
  console.log(family);
  const [known, orders]: Orders[] = [readOrders(family), new Map()];
  for (const program of (await generatedFor(family)).programs) {
    const shape = shapeOf(program);
    if (orders.has(shape)) continue;
    const order = known.get(shape);
    orders.set(shape, order && !flags.again ? order : tune(program, order));
  }
  writeOrders(family, orders);
}
