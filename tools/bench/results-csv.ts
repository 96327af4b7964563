/** The rows of a result file in CSV, also after a spreadsheet has opened it and saved it again. */
import Papa from 'papaparse';
import { LabError } from '../../model/errors.ts';

const TEXT_FIELDS = [
  'format',
  'date',
  'browser',
  'system',
  'build',
  'cipher',
  'kernel',
  'file',
  'measurement',
];
const DELIMITERS = [',', ';', '\t', '|'];

/** Spreadsheets write these in capitals, and in the language of the system. */
const TRUE = /^(true|yes|wahr|vrai|verdadero|vero|waar)$/i;
const FALSE = /^(false|no|falsch|faux|falso|onwaar)$/i;

const plain = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');

function valueOf(field: string, cell: string, decimalComma: boolean): unknown {
  // The apostrophe is the one that kept a spreadsheet from taking the text for a formula.
  if (TEXT_FIELDS.includes(field)) return cell.replace(/^'(?=\s*[=+\-@])/, '');
  if (TRUE.test(cell) || FALSE.test(cell)) return TRUE.test(cell);
  const grouping = decimalComma ? /[.\s'’](?=\d{3}(?!\d))/g : /[,\s'’](?=\d{3}(?!\d))/g;
  const digits = cell.replace(grouping, '');
  const number = decimalComma ? digits.replace(',', '.') : digits;
  return /^\+?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(number) ? Number(number) : cell.toLowerCase();
}

export interface CsvForm {
  /** Takes a line's letters, in lower case. */
  isHeader(names: string): boolean;
  /** Titles, totals and repeated headers are not readings; a row with part of one is a damaged one. */
  isReading(cell: (field: string) => string): boolean;
}

const ONE_RUN: CsvForm = {
  isHeader: (names) => names.includes('bestns') && names.includes('kind'),
  isReading: (cell) =>
    /^(kernel|library|peer|workers|aead|phase|memory)$/i.test(cell('kind')) ||
    /^bitslice/.test(cell('format')),
};

/** Each row under the header, by field. There are none if no line is such a header. */
export function rowsOfCsv(
  source: string,
  fields: readonly string[],
  form = ONE_RUN,
): Record<string, unknown>[] {
  const lines = source.split('\n');
  const start = lines.findIndex((line) => form.isHeader(plain(line)));
  if (start < 0) return [];
  const delimiter = DELIMITERS.find((each) => lines[start].split(each).length > 10);
  const body = lines.slice(start).join('\n');
  const { data, errors } = Papa.parse<string[]>(body.replace(/([,;\t|]) +"/g, '$1"'), {
    delimiter,
    newline: '\n',
    transform: (cell) => cell.trim(),
  });
  if (errors.length > 0) {
    const line = start + (errors[0].row ?? 0) + 1;
    throw new LabError('damaged-results', `near line ${line}: ${errors[0].message.toLowerCase()}`);
  }
  const [header, ...rest] = data;
  const names = header.map((name) => fields.find((field) => plain(field) === plain(name)));
  const cell = (row: string[], field: string): string => row[names.indexOf(field)] ?? '';
  const rows = rest.filter((row) => form.isReading((field) => cell(row, field)));
  if (rows.some((row) => row.length < names.findLastIndex(Boolean) + 1)) {
    throw new LabError(
      'damaged-results',
      'a row has fewer cells than the header; the file may have been cut short',
    );
  }
  // These never reach 1,000, so a comma in one can only be a decimal one.
  const small = ['gigahertz', 'vectorsPerCycle', 'timerStepMs'];
  const decimalComma = rows.some((row) => small.some((field) => cell(row, field).includes(',')));
  return rows.map((row) =>
    Object.fromEntries(
      names.flatMap((name, i) =>
        name && row[i] ? [[name, valueOf(name, row[i], decimalComma)]] : [],
      ),
    ),
  );
}
