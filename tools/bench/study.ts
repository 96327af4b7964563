/** A study is one question, the tasks that answer it, and the answer. Page and command share them. */
import { findCipher } from '../../model/ciphers.ts';
import { LabError } from '../../model/errors.ts';
import { groupBy } from '../../model/lists.ts';
import type { Mode } from '../../model/modes.ts';
import { listed } from '../../model/words.ts';
import type { KernelInfo, Technique } from '../../wasm-core/kernel-entry.ts';
import { figure, type Table } from './figures.ts';
import { chosenKernels, modeFor, type Settings } from './settings.ts';
import { beyondPeak, hasKey, type Run, type Task } from './task.ts';

export interface Report<Data = unknown> {
  /** One sentence, worked out from the figures. */
  readonly answer: string;
  /** What the figures include, and what they leave out. */
  readonly notes: readonly string[];
  readonly table: Table;
  /** What the chart is drawn from. */
  readonly data: Data;
}

export interface Study<Data = unknown> {
  question(settings: Settings): string;
  /** The kernels that run if none is chosen, where that is not all the cipher's. */
  usualKernels?(cipher: string): string[];
  /** Throws a LabError if the settings leave nothing to study. */
  tasks(settings: Settings): Task[];
  report(run: Run, settings: Settings): Report<Data>;
}

export function withUsualKernels<S extends Settings>(
  { usualKernels }: Pick<Study, 'usualKernels'>,
  settings: S,
): S {
  const isOpen = usualKernels && settings.kernels.length === 0;
  return isOpen ? { ...settings, kernels: usualKernels(settings.cipher) } : settings;
}

/** What a row or a mark stands for. */
export interface Named {
  readonly label: string;
  /** None for an implementation that is not the lab's. */
  readonly technique?: Technique;
}

export interface Entrant extends Named {
  readonly info: KernelInfo;
  readonly blockBytes: number;
}

export const cipherName = ({ cipher }: Settings): string => findCipher(cipher).name;

/** The chosen kernels that can do the work, labelled with their cipher if there are several. */
export function entrantsOf(
  settings: Settings,
  needsInverse = false,
  mode: Mode = 'ecb',
): Entrant[] {
  const chosen = chosenKernels(settings).filter(
    (info) => (info.decrypts || !needsInverse) && (hasKey(info) || mode === 'ecb'),
  );
  if (chosen.length === 0) {
    throw new LabError('encrypt-only', 'none of the chosen kernels decrypts; choose another');
  }
  const oneCipher = chosen.every(({ cipher }) => cipher === settings.cipher);
  return chosen.map((info) => {
    const { name, blockBytes } = findCipher(info.cipher);
    const label = oneCipher ? info.id : `${name} ${info.id}`;
    return { info, label, blockBytes, technique: info.technique };
  });
}

/** For the studies that are about one cipher as a whole. */
export const allEntrantsOf = (settings: Settings, needsInverse = false): Entrant[] =>
  entrantsOf({ ...settings, kernels: [] }, needsInverse);

/** For the studies of one message: the chosen kernels that have its mode and its direction. */
export function messageEntrantsOf(settings: Settings): Entrant[] {
  const mode = modeFor(settings);
  return entrantsOf(settings, settings.decrypt && mode !== 'ctr', mode);
}

/** Whether only a bare permutation was chosen. */
export const isKeyless = (settings: Settings): boolean => !chosenKernels(settings).some(hasKey);

/** Across the lanes of vectors, or within ordinary words: fixslicing is slicing too. */
export const isSliced = ({ technique }: Named): boolean =>
  technique === 'bitslice' || technique === 'word';

/** How an answer opens. A kernel that had no rival has won nothing. */
export function leader({ label }: Named, field: readonly Named[]): string {
  return field.length > 1 ? label : `Only ${label} ran`;
}

/** Names the chosen kernels that `entrants` lacks. */
export function leftOutNotes(
  settings: Settings,
  entrants: readonly Entrant[],
  mode: Mode = 'ecb',
): string[] {
  const absent = entrantsOf(settings).filter(
    (each) => !entrants.some(({ info }) => info === each.info),
  );
  const reasons = groupBy(absent, ({ info }) =>
    hasKey(info) || mode === 'ecb'
      ? 'no way to decrypt'
      : `no key, and so no ${mode.toUpperCase()}`,
  );
  return Array.from(
    reasons,
    ([reason, some]) => `Left out, with ${reason}: ${listed(some.map(({ label }) => label))}.`,
  );
}

/** What the floors are, or why there are none. */
export function floorNotes(run: Run): string[] {
  if (!run.readings.some(({ operationsPerByte }) => operationsPerByte)) return [];
  const peak = figure(run.vectorsPerCycle);
  return beyondPeak(run).length > 0
    ? [
        `No floors are shown: a kernel did more vector operations a cycle than the ${peak} that the probe reached, so this processor’s peak is not known.`,
      ]
    : [
        `A kernel’s floor is its vector operations per byte, counted from its trace, over the ${peak} a cycle that this processor managed at best in the same run.`,
      ];
}

export function verb(settings: Settings): string {
  if (isKeyless(settings)) return settings.decrypt ? 'inverts' : 'permutes';
  return settings.decrypt ? 'decrypts' : 'encrypts';
}
