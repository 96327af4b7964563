/** `bitslice-lab bench`: the benchmark page's studies, as text. */
import { availableParallelism, cpus, type } from 'node:os';
import { classRows, maxBytesOf, runsIn } from '../tools/bench/class-file.ts';
import * as classes from '../tools/bench/class-results.ts';
import { MOST_FILES, TOO_MANY, withHandIns } from '../tools/bench/class-runs.ts';
import type { HandIn, Refusal } from '../tools/bench/class-runs.ts';
import type { Table } from '../tools/bench/figures.ts';
import * as file from '../tools/bench/results-file.ts';
import { conditionsInWords, doubtsAbout, type Results } from '../tools/bench/results.ts';
import { runTasks } from '../tools/bench/run-tasks.ts';
import { runTogether } from '../tools/bench/run-together.ts';
import { actOut } from '../tools/bench/sensor-network.ts';
import {
  checkSettings,
  DEFAULT_SETTINGS,
  modesFor,
  type Settings,
} from '../tools/bench/settings.ts';
import { letterOf, mapReport, pointReport, pointTasks } from '../tools/bench/studies/winner-map.ts';
import type { Report } from '../tools/bench/study.ts';
import { needsWorkers, type Run, type Task } from '../tools/bench/task.ts';
import { viewAsCsv } from '../tools/bench/view-files.ts';
import { VIEW_IDS, VIEWS, type View } from '../tools/bench/views.ts';
import type { AeadScheme } from '../model/aeads.ts';
import type { Cipher } from '../model/ciphers.ts';
import { toCsv } from '../model/csv.ts';
import { LabError, unknownName } from '../model/errors.ts';
import { kernels } from '../wasm-core/catalogue.ts';
import type { Progress } from '../wasm-core/timing/harness.ts';
import { readTextFile } from './files.ts';
import { withProgress } from './progress.ts';
import { alignColumns, EXIT, report } from './report.ts';
import { startThread, threadFile } from './threads.ts';

export interface BenchOptions extends Partial<Omit<Settings, 'cipher' | 'kernels' | 'cores'>> {
  view?: string;
  cipher?: Cipher | AeadScheme;
  kernel?: string[];
  all?: boolean;
  devices?: number;
  blocks?: number;
  seconds?: number;
  json?: boolean;
  csv?: boolean;
}

/** The setting that an option belongs to, where their names differ. */
const SETTING_OF: Readonly<Record<string, string>> = {
  ...{ kernel: 'kernels', all: 'kernels' },
  ...{ devices: 'parameters', blocks: 'parameters' },
};

/** An option that is passed over in silence would make the figures seem what they are not. */
function refuseOthers(options: BenchOptions, usable: readonly string[], place: string): void {
  const stray = Object.keys(options).find((name) => !usable.includes(SETTING_OF[name] ?? name));
  if (stray) throw new LabError('usage', `--${stray} does not apply to ${place}\nSee --help.`);
}

function settingsOf({ cipher, kernel = [], all, ...rest }: BenchOptions): Settings {
  const every = kernels.filter(({ id }) => id !== 'reference').map((k) => `${k.cipher}:${k.id}`);
  const id = cipher && 'permutation' in cipher ? cipher.permutation : cipher?.id;
  const chosen = { cipher: id ?? DEFAULT_SETTINGS.cipher, kernels: all ? every : kernel };
  return checkSettings({ ...DEFAULT_SETTINGS, ...rest, ...chosen, cores: availableParallelism() });
}

async function measured(tasks: Task[], seconds?: number): Promise<Results> {
  const run = await withProgress((show) => {
    const onProgress = ({ fraction }: Progress<Run>): void => show('measuring', fraction);
    return tasks.every(needsWorkers)
      ? runTogether(tasks, (end) => startThread(threadFile('bench-thread'), end), {
          seconds,
          onProgress,
        })
      : runTasks(tasks, { seconds, onProgress });
  });
  return {
    ...run,
    date: new Date().toISOString(),
    browser: `Node ${process.versions.node}`,
    system: [type(), cpus()[0]?.model.trim()].filter(Boolean).join(', '),
    cores: availableParallelism(),
    hidden: false,
  };
}

const tableLines = ({ headers, rows, numeric }: Table): string[] =>
  alignColumns([headers, ...rows], numeric);

type Told = Omit<Report, 'data'>;

const reportLines = ({ answer, table, notes }: Told): string[] => [
  ...[answer, '', ...tableLines(table), ''],
  ...notes,
];

/** The cost model's map, a letter for each kernel. */
function mapLines({ data: { kernels: modelled, cells } }: ReturnType<typeof mapReport>): string[] {
  const winners = modelled.filter((kernel) => cells.some(({ winner }) => winner === kernel));
  const sizes = [...new Set(cells.map(({ devices }) => devices))];
  const rows = sizes
    .toReversed()
    .map((size) => [
      String(size),
      ...cells
        .filter(({ devices }) => devices === size)
        .map((c) => letterOf(winners.indexOf(c.winner))),
    ]);
  return [
    ...alignColumns([...rows, ['devices / blocks', ...sizes.map(String)]], [...rows[0].keys()]),
    winners.map(({ label }, i) => `${letterOf(i)}: ${label}`).join(', '),
  ];
}

async function study(options: BenchOptions): Promise<void> {
  const { view: name = 'throughput', seconds, devices, blocks } = options;
  const id = VIEW_IDS.find((known) => known === name.toLowerCase());
  if (!id) throw unknownName('view', name, VIEW_IDS);
  const view: View = VIEWS[id];
  refuseOthers(
    options,
    ['view', 'cipher', 'seconds', 'json', 'csv', ...view.reads],
    `the view ${id}`,
  );
  const settings = settingsOf(options);
  if (!modesFor(settings).includes(settings.mode)) {
    throw new LabError(
      'usage',
      `--mode ${settings.mode} does not apply to a permutation, which has no key`,
    );
  }
  const point = (devices ?? blocks) && {
    devices: devices ?? 1,
    blocks: blocks ?? 1,
    serial: settings.serial,
  };
  const tasks = [...view.tasks(settings), ...(point ? pointTasks(settings, point) : [])];
  const results = tasks.length > 0 ? await measured(tasks, seconds) : undefined;

  const map = id === 'model' ? mapReport(results, settings) : undefined;
  const reports: Told[] = [map ?? view.report(results!, settings)];
  // The map's own table is too wide for a terminal, and is drawn in letters instead.
  if (map) reports[0] = { ...map, table: map.data.parameters };
  if (map && point) reports.push(pointReport(map.data.kernels, results!, settings, point));
  if (id === 'cloud') reports.push(await actOut(settings));

  if (options.csv) {
    const { headers, rows } = reports[0].table;
    const tables = (map ? [map, ...reports] : [reports[0]]).map(({ table }) => table);
    return void process.stdout.write(
      results ? viewAsCsv(id, settings, tables, results) : toCsv([headers, ...rows]),
    );
  }
  const question = view.question(settings);
  const told = reports.map(({ answer, notes, table }) => ({ answer, notes, table }));
  report(options, { ...(results && file.resultsAsJson(results)), question, reports: told }, [
    question,
    ...reports.flatMap((each) => [...reportLines(each), '']),
    ...(map ? [...mapLines(map), ''] : []),
    ...(results ? [conditionsInWords(results)] : []),
    ...(results ? doubtsAbout(results).map(({ name, advice }) => `${name}. ${advice}`) : []),
  ]);
}

/** One file at a time, and none past the limit. Only a run that is there already is no loss. */
async function readClass(
  paths: readonly string[],
): Promise<{ handIns: HandIn[]; refused: Refusal[]; hasLoss: boolean }> {
  let handIns: HandIn[] = [];
  const lost: Refusal[] = [];
  const repeated: Refusal[] = [];
  for (const name of paths) {
    try {
      if (handIns.length === MOST_FILES) throw new LabError('too-many-files', TOO_MANY);
      const next = withHandIns(handIns, runsIn(name, await readTextFile(name, maxBytesOf(name))));
      handIns = next.handIns;
      for (const each of next.refused) (each.problem === TOO_MANY ? lost : repeated).push(each);
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      lost.push({ name, problem: error.message });
    }
  }
  return { handIns, refused: [...lost, ...repeated], hasLoss: lost.length > 0 };
}

async function compare(paths: readonly string[], options: BenchOptions): Promise<void> {
  refuseOthers(options, ['json', 'csv'], 'result files');
  const { handIns, refused, hasLoss } = await readClass(paths);
  // A message may quote the file, whose control characters must not steer the terminal.
  const lines = refused.map(({ name, problem }) =>
    `${name}: ${problem}`.replace(/\p{Cc}/gu, '\ufffd'),
  );
  if (handIns.length === 0) throw new LabError('damaged-results', lines.join('\n'));
  for (const line of lines) process.stderr.write(`bitslice-lab: left out ${line}\n`);
  if (hasLoss) process.exitCode = EXIT.badInput;

  if (options.csv) return void process.stdout.write(toCsv(classRows(handIns)));
  const { answer, notes, table } = classes.classReport(handIns, classes.measurementsIn(handIns)[0]);
  const question = classes.CLASS_QUESTION;
  const told = { answer, notes, table };
  report(options, { question, reports: [told], refused }, [question, ...reportLines(told)]);
}

export async function bench(files: readonly string[], options: BenchOptions): Promise<void> {
  try {
    await (files.length > 0 ? compare(files, options) : study(options));
  } catch (error) {
    if (!(error instanceof LabError && error.code === 'wrong-output')) throw error;
    report(options, { error: { code: error.code, message: error.message } }, [error.message]);
    process.exitCode = EXIT.checkFailed;
  }
}
