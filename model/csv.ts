/** Writes CSV that opens rightly in a spreadsheet. */
import Papa from 'papaparse';

export type CsvCell = string | number | boolean | null | undefined;

/** What a spreadsheet would run as a formula, also after white space that it trims. */
const FORMULA = /^(?:\s*[=+\-@]|[\t\r])/;

/**
 * The first row is usually the header. The byte-order mark makes Excel read UTF-8, and an
 * apostrophe keeps text that looks like a formula as text; numbers are written as they are.
 *
 * A spreadsheet reads "0012" and "12e4" as numbers, quoted or not: write hex as "0x0012".
 */
export function toCsv(rows: readonly (readonly CsvCell[])[]): string {
  const body = Papa.unparse(rows as CsvCell[][], {
    newline: '\r\n',
    escapeFormulae: FORMULA,
    // Some locales split at these instead of commas.
    quotes: (cell: unknown) => typeof cell === 'string' && /[;\t]/.test(cell),
  });
  return `\ufeff${body}${rows.length > 0 ? '\r\n' : ''}`;
}
