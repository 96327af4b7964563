/** What a command prints. Results go to standard output; messages and progress to standard error. */

export const EXIT = {
  checkFailed: 1,
  badInput: 2,
  /** A fault of the lab itself: EX_SOFTWARE of sysexits.h. */
  fault: 70,
} as const;

/** A message may quote a user's file, whose control characters must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');
}

export function printJson(data: unknown): void {
  process.stdout.write(`${JSON.stringify(data, null, 2)}\n`);
}

/** Prints `data` under `--json`, and otherwise the lines for people. */
export function report(options: { json?: boolean }, data: unknown, lines: readonly string[]): void {
  if (options.json) return printJson(data);
  process.stdout.write(`${printable(lines.join('\n'))}\n`);
}

/** The lines of a table. Columns whose indexes are in `right` are aligned as numbers. */
export function alignColumns(
  rows: readonly (readonly string[])[],
  right: readonly number[] = [],
): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, cell.length)));
  }
  const pad = (cell: string, i: number): string =>
    right.includes(i) ? cell.padStart(widths[i]) : cell.padEnd(widths[i]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
