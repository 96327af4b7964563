/** Results as JSON and as CSV. Both hold the same fields, under the same names and one version. */
import * as z from 'zod/mini';
import { toCsv, type CsvCell } from '../../model/csv.ts';
import { LabError, messageOf } from '../../model/errors.ts';
import { parseJson } from '../../model/json.ts';
import { MODES } from '../../model/modes.ts';
import { MiB } from '../../model/text.ts';
import { PHASES } from '../../model/trace.ts';
import { megabytesPerSecond } from '../../wasm-core/timing/statistics.ts';
import { rowsOfCsv } from './results-csv.ts';
import type { Results } from './results.ts';
import { needsWorkers, TASK_FIELDS, type Reading } from './task.ts';

const FORMAT = 'bitslice-lab results';
const VERSION = 1;
export const MAX_RESULT_BYTES = 2 * MiB;

const text = z.string('text').check(z.maxLength(200, 'at most 200 characters'));
const flag = z.boolean('true or false');
const POSITIVE = 'a number from 1e-9 to 1e12';
const positive = z.number(POSITIVE).check(z.gte(1e-9, POSITIVE), z.lte(1e12, POSITIVE));
const whole = z.int('a whole number').check(z.positive('a whole number above 0'));
const oneOf = <const T extends readonly string[]>(values: T) =>
  z.enum(values, `one of ${values.join(', ')}`);

const timing = {
  bestNs: positive,
  medianNs: positive,
  spread: z.number('a number').check(z.gte(0, 'a number from 0 up')),
  samples: whole,
  operationsPerByte: z.optional(positive),
};
const kernel = { cipher: text, kernel: text, decrypt: flag, ...timing };
const workload = { devices: whole, blocks: whole, mode: oneOf(MODES), keySchedule: flag };
const reading = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.enum(['kernel', 'library', 'peer']), ...kernel, ...workload }),
    z.object({ kind: z.literal('workers'), ...kernel, ...workload, workers: whole }),
    z.object({ kind: z.literal('aead'), ...kernel, devices: whole, bytes: whole }),
    z.object({ kind: z.literal('phase'), ...kernel, phase: oneOf(PHASES) }),
    z.object({ kind: z.literal('memory'), bytes: whole, ...timing }),
  ],
  'a reading of the kind kernel, library, peer, workers, aead, phase or memory',
);
export const CONDITIONS = {
  ...{ date: text, browser: text, system: text, cores: z.optional(whole), build: text },
  ...{ gigahertz: positive, vectorsPerCycle: positive, timerStepMs: positive },
  ...{ noisy: flag, hidden: flag },
};
const file = z.object({ ...CONDITIONS, readings: z.array(reading, 'a list') });

const RUN_FIELDS = ['format', 'version', ...Object.keys(CONDITIONS)];
/** The last two are worked out from the others, for spreadsheets, and are not read back. */
const READING_FIELDS = [...TASK_FIELDS, ...Object.keys(timing), 'cycles', 'megabytesPerSecond'];
const COLUMNS = [...READING_FIELDS, ...RUN_FIELDS];
/** Last, and only in a run that has workers, so that every other column keeps its place. */
const ALL_COLUMNS = [...COLUMNS, 'workers'];

type Fields = Record<string, CsvCell>;

/** Six digits are more than any timing has. */
function picked(from: object, names: readonly string[]): Fields {
  const entries = names.map((name) => {
    const value: CsvCell = Reflect.get(from, name);
    const fraction = typeof value === 'number' && !Number.isInteger(value);
    return [name, fraction ? Number(value.toPrecision(6)) : value];
  });
  return Object.fromEntries(entries);
}

function stored(results: Results): { run: Fields; readings: Fields[] } {
  const withUnits = ({ best, median, ...rest }: Reading): object => ({
    ...rest,
    bestNs: best,
    medianNs: median,
    cycles: best * results.gigahertz,
    megabytesPerSecond: rest.kind === 'memory' ? undefined : megabytesPerSecond(best),
  });
  return {
    run: picked({ format: FORMAT, version: VERSION, ...results }, RUN_FIELDS),
    readings: results.readings.map((each) =>
      picked(withUnits(each), [...READING_FIELDS, 'workers']),
    ),
  };
}

/** The object that a JSON file holds. */
export function resultsAsJson(results: Results): object {
  const { run, readings } = stored(results);
  return { ...run, readings };
}

/** A row for each reading, with the run's fields repeated, so that files can be pasted together. */
export function resultRows(results: Results): CsvCell[][] {
  const { run, readings } = stored(results);
  const columns = results.readings.some(needsWorkers) ? ALL_COLUMNS : COLUMNS;
  const rows = readings.map((each) => columns.map((name) => each[name] ?? run[name]));
  return [[...columns], ...rows];
}

export const resultsAsCsv = (results: Results): string => toCsv(resultRows(results));

function damaged(cause: string): LabError {
  return new LabError('damaged-results', cause);
}

const quoted = (value: unknown): string => JSON.stringify(value)?.slice(0, 40) ?? 'missing';

/** It opens with a bracket, perhaps under a comment or a Markdown fence, as a CSV also may. */
const OPENS_AS_JSON = /^\s*([{[]|(\/[/*]|```|~~~)[^]*\n[ \t]*\{)/;

function parseJsonText(source: string): unknown {
  try {
    return parseJson(source);
  } catch (error) {
    throw damaged(messageOf(error));
  }
}

function parseCsv(source: string): unknown {
  const readings = rowsOfCsv(source, ALL_COLUMNS);
  if (new Set(readings.map((row) => `${row.date} ${row.gigahertz}`)).size > 1) {
    throw damaged('its rows differ in date or gigahertz; expected one run in a file');
  }
  return { ...readings[0], readings };
}

/** Reads either form, from text that `decodeText` has made. */
export function readResults(source: string): Results {
  if (source.trim() === '') throw damaged('it is empty');
  const found = OPENS_AS_JSON.test(source) ? parseJsonText(source) : parseCsv(source);
  const { format, version } = (found ?? {}) as Record<string, unknown>;
  if (typeof format !== 'string' || format.replace(/\s/g, ' ') !== FORMAT) {
    const cause =
      format === undefined
        ? 'it has no “format” field, or no readings'
        : `its format is ${quoted(format)}`;
    throw damaged(
      `it is not a result file: ${cause}; expected the JSON or CSV that the benchmarks save`,
    );
  }
  if (version !== VERSION) {
    throw damaged(`its version is ${quoted(version)}; this release reads version ${VERSION}`);
  }
  const parsed = file.safeParse(found);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    const place = typeof path[1] === 'number' ? `reading ${path[1] + 1}` : 'the run';
    const field = typeof path.at(-1) === 'string' ? `“${String(path.at(-1))}” of ` : '';
    throw damaged(`${field}${place} is missing or wrong; expected ${message}`);
  }
  const readings = parsed.data.readings.map(({ bestNs, medianNs, ...rest }) => ({
    ...rest,
    best: bestNs,
    median: medianNs,
  }));
  return { ...parsed.data, readings };
}
