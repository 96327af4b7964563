/** Throughput against the number of workers: what a server gets from the whole machine. */
import { cheapest } from '../../../model/lists.ts';
import { count } from '../../../model/words.ts';
import { findKernel } from '../../../wasm-core/catalogue.ts';
import { megabytesPerSecond } from '../../../wasm-core/timing/statistics.ts';
import { LONG_MESSAGE_BLOCKS } from '../../../wasm-core/timing/workload.ts';
import { asFastAs, figure, isLevel, percent, tableOf, times } from '../figures.ts';
import { modeFor, type Settings } from '../settings.ts';
import { isKeyless, leftOutNotes, messageEntrantsOf, verb, withUsualKernels } from '../study.ts';
import type { Entrant, Study } from '../study.ts';
import { costsIn, workersTask, type WorkersTask } from '../task.ts';
import { workerCounts } from '../worker-counts.ts';

export interface Growth extends Entrant {
  /** Of all the workers together in MB/s, for each of the counts. */
  readonly speeds: readonly number[];
}

export interface Scaling {
  /** Of workers, rising from 1. */
  readonly counts: readonly number[];
  readonly cores?: number;
  readonly curves: readonly Growth[];
}

const countsOf = ({ workers, cores }: Settings): number[] => workerCounts(workers, cores);

function tasksOf({ info }: Entrant, settings: Settings): WorkersTask[] {
  const message = { mode: modeFor(settings), decrypt: settings.decrypt };
  return countsOf(settings).map((workers) => workersTask(info, message, workers));
}

const peakOf = ({ speeds }: Growth): number => Math.max(...speeds);

function growthInWords(curve: Growth, { counts, cores }: Scaling): string {
  const { label, speeds } = curve;
  const [one, last, peak] = [speeds[0], speeds.at(-1)!, peakOf(curve)];
  const machine = cores ? `On ${count(cores, 'logical core')}, ` : '';
  const alone = `${machine}${label} reaches ${figure(one)} MB/s with one worker`;
  if (counts.length === 1) return `${alone}; no more were tried`;

  const hasGained = (speed: number): boolean => speed > one && !isLevel(speed / one);
  const enough = speeds.findIndex((speed) => hasGained(speed) && isLevel(peak / speed));
  const reached = speeds[enough] ?? one;
  const beyond =
    enough === counts.length - 1
      ? 'no more were tried'
      : last < reached && !isLevel(reached / last)
        ? `with ${counts.at(-1)} it falls to ${figure(last)} MB/s`
        : 'more workers add nothing';
  if (enough < 0) return `${alone}; ${beyond}`;
  return `${machine}${label} reaches ${figure(reached)} MB/s with ${counts[enough]} workers, ${times(reached / one)} as much as with one; ${beyond}`;
}

function answer(scaling: Scaling): string {
  const top = cheapest(scaling.curves, (curve) => -peakOf(curve));
  const growth = `${growthInWords(top, scaling)}.`;
  const others = scaling.curves.filter((curve) => curve !== top);
  if (others.length === 0) return growth;
  const next = cheapest(others, (curve) => -peakOf(curve));
  const which = others.length > 1 ? 'the next, ' : '';
  return `${growth} At its peak it is ${asFastAs(peakOf(top) / peakOf(next))} ${which}${next.label}.`;
}

function workNote(settings: Settings): string {
  const blocks = count(LONG_MESSAGE_BLOCKS, 'block');
  const call = isKeyless(settings)
    ? `${blocks} for the bare permutation, with its checks, copies and packing`
    : `${blocks} under one key in ${modeFor(settings).toUpperCase()}, with its checks, copies, key schedule and packing`;
  return `Each worker repeats a library call on ${call}. It has its own data, which stays in the caches: handing work to it is not timed.`;
}

/** A kernel costs a sample for every count of workers, so a run of them all is a long one. */
const usualKernels = (cipher: string): string[] => [findKernel(cipher).id];
const completed = (settings: Settings): Settings => withUsualKernels({ usualKernels }, settings);

export const allCores: Study<Scaling> = {
  usualKernels,
  question: (settings) =>
    `How much more can all the cores ${verb(settings).slice(0, -1)} than one?`,
  tasks: (settings) =>
    messageEntrantsOf(completed(settings)).flatMap((each) => tasksOf(each, settings)),
  report(run, chosen) {
    const settings = completed(chosen);
    const costOf = costsIn(run);
    const counts = countsOf(settings);
    const curves = messageEntrantsOf(settings).map((entrant) => {
      const readings = tasksOf(entrant, settings).map((task) => costOf(task).reading);
      return { ...entrant, readings, speeds: readings.map(({ best }) => megabytesPerSecond(best)) };
    });
    const rows = curves.flatMap(({ label, readings, speeds }) =>
      counts.map((workers, i) => ({
        ...{ label, workers, reading: readings[i] },
        ...{ speed: speeds[i], gain: speeds[i] / speeds[0] },
      })),
    );
    const data = { counts, cores: settings.cores, curves };
    return {
      data,
      answer: answer(data),
      notes: [
        workNote(settings),
        'A figure is the bytes that all the workers did in the same window of time, in the best such window. The ideal is one worker’s figure times the number of workers.',
        'Logical cores may fall short of the ideal: two can share one physical core, some may be of a slower kind, the clock drops as more are busy, and other programs take their share. Browsers and containers may also report more or fewer than they grant.',
        ...leftOutNotes(settings, curves, modeFor(settings)),
      ],
      table: tableOf(rows, [
        ['Kernel', (row) => row.label],
        ['Workers', (row) => row.workers, String],
        ['Best, MB/s', (row) => row.speed],
        ['Median, MB/s', (row) => megabytesPerSecond(row.reading.median)],
        ['Spread', (row) => row.reading.spread, percent],
        ['Speed-up', (row) => row.gain],
        ['Of the ideal', (row) => row.gain / row.workers, percent],
      ]),
    };
  },
};
