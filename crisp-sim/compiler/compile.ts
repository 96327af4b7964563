/** From an algorithm, written once, to the assembly of one variant. */
import { formatInstruction, hex } from '../instructions.ts';
import { allocate } from './allocate.ts';
import type { Line } from './code.ts';
import { Coder, CONSTANTS, type Variant } from './coder.ts';
import { fillStalls } from './fill-stalls.ts';
import { loadTables } from './load-tables.ts';
import { SPILLS } from './register-file.ts';

/** What each label in data memory starts with: words, bytes, or a number of zero bytes. */
export type Data = Record<string, readonly number[] | Uint8Array | number>;

const INDENT = ' '.repeat(8);
const NOTE_COLUMN = 42;

function formatLine(line: Line): string {
  if ('label' in line) return `${line.label}:`;
  const text = INDENT + formatInstruction(line);
  return line.note ? `${text.padEnd(NOTE_COLUMN)} ; ${line.note}` : text;
}

export function formatData(data: Data): string {
  const lines = Object.entries(data).flatMap(([label, values]) => {
    if (typeof values === 'number') return values ? [`${label}:`, `${INDENT}.space ${values}`] : [];
    const [name, digits, perLine] = Array.isArray(values) ? ['.word', 8, 4] : ['.byte', 2, 8];
    const rows = Array.from({ length: Math.ceil(values.length / perLine) }, (_, row) =>
      Array.from(values.slice(row * perLine, (row + 1) * perLine), (value) => hex(value, digits)),
    );
    return rows.length
      ? [`${label}:`, ...rows.map((r) => `${INDENT}${name}  ${r.join(', ')}`)]
      : [];
  });
  return lines.map((line) => `${line}\n`).join('');
}

/** Gives the listing, and the data that the compiler itself needs. */
export function compile(
  write: (coder: Coder) => void,
  variant: Variant,
): { listing: string; data: Data } {
  const coder = new Coder(variant);
  write(coder);
  coder.emit('halt', []);
  const { lines, spillBytes } = allocate(loadTables(coder.block), coder.recipes);
  return {
    listing: `${fillStalls(lines).map(formatLine).join('\n')}\n`,
    data: { [CONSTANTS]: coder.pool, [SPILLS]: spillBytes },
  };
}
