/** The cost model put to work: which kernel it picks for every workload, and how far off it is. */
import { findCipher } from '../../../model/ciphers.ts';
import { LabError } from '../../../model/errors.ts';
import { cheapest } from '../../../model/lists.ts';
import { count, listed } from '../../../model/words.ts';
import { BENADJILA, PROCESSORS, TABLE_2, USE_CASES } from '../../../papers/benadjila.ts';
import type { CostParameters } from '../../../papers/benadjila.ts';
import { cyclesPerBlock, packingWholeBatches } from '../../../papers/cost-model.ts';
import { type Point } from '../../../papers/cost-model.ts';
import { figure, percent, signedPercent, tableOf } from '../figures.ts';
import type { Column, Table } from '../figures.ts';
import { measuredParameters, phaseTasks } from '../phase-costs.ts';
import type { Settings } from '../settings.ts';
import {
  allEntrantsOf,
  cipherName,
  isSliced,
  type Named,
  type Report,
  type Study,
} from '../study.ts';
import { costsIn, hasKey, kernelTask, serverWorkload, type Run, type Task } from '../task.ts';
import { useCaseTasks } from './use-cases.ts';

/** The map's sizes, for devices and for blocks. Its corners are the six use cases. */
export const SIZES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const CLOSE_ENOUGH = 0.2;

export interface Modelled extends Named {
  readonly parameters: CostParameters;
  /** In cycles per byte. */
  predict(point: Point): number;
}

export interface MapCell extends Point {
  readonly winner: Modelled;
  readonly cycles: number;
}

export interface WinnerMap {
  readonly kernels: readonly Modelled[];
  readonly cells: readonly MapCell[];
  /** Each kernel's parameters, and what they come to in the six use cases. */
  readonly parameters: Table;
}

/** Stands for a kernel where the map has no room for its name. */
export const letterOf = (i: number): string => String.fromCharCode(65 + i);

export const isMeasuredHere = ({ parameters }: Settings): boolean => parameters === 'here';

function publishedKernels(settings: Settings): Modelled[] {
  const rows = TABLE_2.filter(
    ({ processor, cipher }) => processor.id === settings.parameters && cipher === settings.cipher,
  );
  if (rows.length === 0) {
    const fault = `${BENADJILA} give no parameters for ${cipherName(settings)}`;
    throw new LabError(
      'not-published',
      `${fault}; measure them here, or choose LED, Piccolo or PRESENT`,
    );
  }
  const { blockBytes } = findCipher(settings.cipher);
  return rows.map((row) => ({
    label: row.kernel,
    technique: row.technique,
    parameters: row,
    predict: (point) => cyclesPerBlock(row, point) / blockBytes,
  }));
}

function measuredKernels(run: Run, settings: Settings): Modelled[] {
  const costOf = costsIn(run);
  return allEntrantsOf(settings).map((entrant) => {
    const { label, technique, blockBytes } = entrant;
    const parameters = measuredParameters(costOf, entrant);
    const predict = (point: Point): number =>
      cyclesPerBlock(packingWholeBatches(parameters), point) / blockBytes;
    return { label, technique, parameters, predict };
  });
}

/** The model's figure over the measured one, less 1: for each kernel, in each use case. */
function errorsOf(kernels: readonly Modelled[], run: Run, settings: Settings): number[][] {
  const costOf = costsIn(run);
  return allEntrantsOf(settings).map((entrant, k) =>
    useCaseTasks(entrant).map(
      (task, i) => kernels[k].predict(USE_CASES[i]) / costOf(task).cycles - 1,
    ),
  );
}

const LEFT_OUT =
  'The model leaves out the mode itself (counters, XORs, and gathering blocks from many messages into lanes), the copying of a key to each of its lanes, and the cost of a call; the faster the kernel, the more these weigh. It also fills every lane, where the library gives each message an equal share and may leave some idle, and it takes blocks one after another, where a processor overlaps their cache misses.';

function accuracy(kernels: readonly Modelled[], errors: readonly number[][]): string {
  const all = errors.flatMap((row, k) => row.map((error, i) => ({ error, k, i })));
  const close = all.filter(({ error }) => Math.abs(error) <= CLOSE_ENOUGH);
  const worst = cheapest(all, ({ error }) => -Math.abs(error));
  return `Against the six use cases, measured in the same run, ${close.length} of the model’s ${all.length} figures are within ${percent(CLOSE_ENOUGH)}; the furthest is ${signedPercent(worst.error)}, for ${kernels[worst.k].label} in case ${worst.i + 1}.`;
}

function answer({ kernels, cells }: Omit<WinnerMap, 'parameters'>, serial: boolean): string {
  if (kernels.every(isSliced)) {
    const [least, most] = [cells[0], cells.at(-1)!].map(
      ({ winner, cycles }) => `${winner.label} at ${figure(cycles)}`,
    );
    return `This cipher has only bitsliced kernels. The model has ${least} cycles per byte for one block, and ${most} for a million.`;
  }
  const size = ({ devices, blocks }: Point): number => (serial ? devices : devices * blocks);
  const others = cells.filter(({ winner }) => !isSliced(winner));
  const beyond = cells.filter((cell) => others.every((other) => size(other) < size(cell)));
  if (others.length === 0)
    return 'By the model, bitslicing wins everywhere, even on a single block.';
  const below = listed([...new Set(others.map(({ winner }) => winner.label))]);
  if (beyond.length === 0)
    return `By the model, no size makes bitslicing sure to win against ${below}.`;
  const least = Math.min(...beyond.map(size));
  const from = serial ? `${count(least, 'device')} on` : `${count(least, 'block')} in all`;
  const isShared = others.length + beyond.length < cells.length;
  return `By the model, bitslicing wins from ${from}; less than that is ${isShared ? 'shared with' : 'left to'} ${below}.`;
}

/** `run` is needed only for parameters that are measured here. */
export function mapReport(run: Run | undefined, settings: Settings): Report<WinnerMap> {
  const here = run && isMeasuredHere(settings);
  const kernels = here ? measuredKernels(run, settings) : publishedKernels(settings);
  const { serial } = settings;
  const cells = SIZES.flatMap((devices) =>
    SIZES.map((blocks): MapCell => {
      const point = { devices, blocks, serial };
      const winner = cheapest(kernels, (kernel) => kernel.predict(point));
      return { ...point, winner, cycles: winner.predict(point) };
    }),
  );
  const errors = here ? errorsOf(kernels, run, settings) : undefined;
  const processor = PROCESSORS.find(({ id }) => id === settings.parameters);
  const parameter = (name: keyof CostParameters): Column<Modelled> => [
    name,
    ({ parameters }) => parameters[name],
    name === 'P_E' ? String : figure,
  ];
  const parameters = tableOf(kernels, [
    ['Kernel', (row) => row.label],
    ...(['P_E', 't_E', 't_KS', 't_pack', 't_unpack', 't_packKS'] as const).map(parameter),
    ...USE_CASES.map((useCase, i): Column<Modelled> =>
      errors
        ? [`Error, case ${i + 1}`, (row) => errors[kernels.indexOf(row)][i], signedPercent]
        : [`Case ${i + 1}, cycles/byte`, (row) => row.predict(useCase)],
    ),
  ]);
  return {
    data: { kernels, cells, parameters },
    answer: answer({ kernels, cells }, serial),
    notes: errors
      ? [
          'The parameters are in cycles, each timed on its own. Unlike the paper’s kernels, these pack a whole batch however few lanes are in use, and the model is told so.',
          accuracy(kernels, errors),
          LEFT_OUT,
        ]
      : [`The parameters are in cycles, as published by ${BENADJILA} for a ${processor?.name}.`],
    table: tableOf(SIZES.toReversed(), [
      ['Devices', (devices) => count(devices, 'device')],
      ...SIZES.map((blocks): Column<number> => [
        count(blocks, 'block'),
        (devices) => {
          const { winner, cycles } = cells.find(
            (cell) => cell.devices === devices && cell.blocks === blocks,
          )!;
          return `${winner.label}: ${figure(cycles)}`;
        },
      ]),
    ]),
  };
}

export const winnerMap: Study<WinnerMap> = {
  question: ({ serial }) =>
    `Which kernel should a server use, in a ${serial ? 'serial' : 'parallel'} mode?`,
  tasks(settings) {
    if (!hasKey(settings)) {
      const fault = `the cost model is of a key schedule and a mode, and ${cipherName(settings)} has neither`;
      throw new LabError('not-modelled', `${fault}; the use cases measure its AEAD instead`);
    }
    if (isMeasuredHere(settings)) {
      return allEntrantsOf(settings).flatMap((each) => [
        ...phaseTasks(each),
        ...useCaseTasks(each),
      ]);
    }
    publishedKernels(settings);
    return [];
  },
  report: mapReport,
};

export function pointTasks(settings: Settings, point: Point): Task[] {
  return allEntrantsOf(settings).map(({ info }) => kernelTask(info, serverWorkload(point)));
}

/** One point of the map as the model has it, and as a run of its `pointTasks` found it. */
export function pointReport(
  kernels: readonly Modelled[],
  run: Run,
  settings: Settings,
  point: Point,
): Report<undefined> {
  const costOf = costsIn(run);
  const tasks = pointTasks(settings, point);
  const rows = allEntrantsOf(settings).map(({ label }, i) => {
    const measured = costOf(tasks[i]).cycles;
    const modelled = kernels.find((kernel) => kernel.label === label)?.predict(point);
    return { label, measured, modelled, error: modelled && modelled / measured - 1 };
  });
  const picked = cheapest(kernels, (kernel) => kernel.predict(point));
  const winner = cheapest(rows, (row) => row.measured);
  const pick = rows.find(({ label }) => label === picked.label);
  const held = pick
    ? `; measured, it takes ${figure(pick.measured)}, so the model’s error is ${signedPercent(pick.error!)}`
    : '; the lab has no such kernel to measure';
  const verdict =
    pick === winner
      ? 'It does win.'
      : `The winner here is ${winner.label}, at ${figure(winner.measured)}.`;
  return {
    data: undefined,
    answer: `The model picks ${picked.label} at ${figure(picked.predict(point))} cycles per byte${held}. ${verdict}`,
    notes: isMeasuredHere(settings)
      ? []
      : [
          'This model is of the authors’ code on their processor, so its error here is mostly the difference between the two machines.',
        ],
    table: tableOf(rows, [
      ['Kernel', (row) => row.label],
      ['Modelled', (row) => row.modelled],
      ['Measured', (row) => row.measured],
      ['Error', (row) => row.error, signedPercent],
    ]),
  };
}
