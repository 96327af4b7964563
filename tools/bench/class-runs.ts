/** The runs of a class: each counted once, with what it timed. */
import { LabError } from '../../model/errors.ts';
import { cached } from '../../model/lists.ts';
import { count } from '../../model/words.ts';
import type { Results } from './results.ts';
import { nameOf, needsWorkers, workloadInWords, type Reading } from './task.ts';

export const MOST_FILES = 500;
export const TOO_MANY = `at most ${MOST_FILES} files can be loaded`;

/** One kernel's best time for a byte, on a workload that is named in words. */
export interface Timed {
  readonly measurement: string;
  readonly kernel: string;
  readonly best: number;
}

/** What is needed of `Results`. The class's own CSV holds no more. */
export type ClassRun = Omit<Results, 'readings' | 'vectorsPerCycle' | 'date'> & {
  readonly date?: string;
  readonly readings: readonly (Reading | Timed)[];
};

export interface HandIn {
  readonly name: string;
  readonly results: ClassRun;
}

export interface Refusal {
  readonly name: string;
  readonly problem: string;
}

function asTimed(reading: Reading | Timed, crew?: string): Timed | [] {
  if ('measurement' in reading) return reading;
  if (!('devices' in reading)) return [];
  const { cipher, kernel, best } = reading;
  const by = needsWorkers(reading) ? `, ${crew ?? count(reading.workers, 'worker')}` : '';
  return { measurement: `${nameOf(cipher)}${by}: ${workloadInWords(reading)}`, kernel, best };
}

/** Machines differ in their cores, so each also stands beside the others with all of its own. */
function onEveryCore({ readings, cores }: ClassRun): Timed[] {
  return readings
    .filter((reading) => 'workers' in reading && reading.workers === cores)
    .flatMap((reading) => asTimed(reading, 'a worker on every core'));
}

/** Formatting numbers is slow, and a class has thousands of readings to go through at each look. */
const timed = new WeakMap<ClassRun, Timed[]>();

export const timedIn = (run: ClassRun): Timed[] =>
  cached(timed, run, () => [...onEveryCore(run), ...run.readings.flatMap((each) => asTimed(each))]);

export function requireComparable(results: ClassRun): void {
  if (timedIn(results).length > 0) return;
  const message =
    'it has only phases or memory loads; expected a run of whole messages, such as throughput';
  throw new LabError('not-comparable', message);
}

const isSameRun = (a: ClassRun, b: ClassRun): boolean =>
  a.gigahertz === b.gigahertz &&
  a.browser === b.browser &&
  (a.date ?? b.date) === (b.date ?? a.date);

/** Adds files to those that are there. A run counts once, by the file that has most of it. */
export function withHandIns(
  present: readonly HandIn[],
  added: readonly HandIn[],
): { handIns: HandIn[]; refused: Refusal[] } {
  const handIns = [...present];
  const refused: Refusal[] = [];
  const named = ({ name, results }: HandIn): HandIn => {
    const taken = new Set(handIns.map((other) => other.name));
    let unique = name;
    for (let n = 2; taken.has(unique); n++) unique = `${name} (${n})`;
    return { name: unique, results };
  };
  for (const handIn of added) {
    const { name, results } = handIn;
    const twin = handIns.find((other) => isSameRun(other.results, results));
    if (twin && timedIn(twin.results).length < timedIn(results).length) {
      refused.push({ name: twin.name, problem: `it is a part of the run in ${name}` });
      handIns[handIns.indexOf(twin)] = named(handIn);
    } else if (twin) refused.push({ name, problem: `it is the same run as ${twin.name}` });
    else if (handIns.length === MOST_FILES) {
      refused.push({ name, problem: TOO_MANY });
    } else handIns.push(named(handIn));
  }
  return { handIns, refused };
}
