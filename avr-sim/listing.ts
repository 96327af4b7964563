/** A source for an image that has none, so that the debugger treats a HEX file as any program. */
import { disassemble } from './assembler/disassemble.ts';
import { FLASH_BYTES, hexAddress } from './device/chip.ts';
import { wordAt } from './device/decode.ts';
import type { Program } from './program.ts';
import type { Sourced } from './source-map.ts';

const RELATIVE = /\.([+-]\d+)$/;

/** One line an instruction. Tables cannot be told from code, and are listed as code too. */
export function listImage(flash: Uint8Array, name: string): Sourced {
  const rows: { address: number; bytes: number; text: string; target?: number }[] = [];
  for (let address = 0; address < flash.length; address += rows.at(-1)!.bytes) {
    const word = { text: `.word ${hexAddress(wordAt(flash, address))}`, bytes: 2 };
    const { text, bytes } = disassemble(flash, address) ?? word;
    const distance = RELATIVE.exec(text)?.[1];
    const target = distance ? (address + bytes + Number(distance)) & (FLASH_BYTES - 1) : undefined;
    rows.push({ address, bytes, text, target });
  }

  const called = new Set(rows.map(({ text, target }) => text.startsWith('rcall') && target));
  const program: Program = { flash, symbols: new Map(), bssBytes: 0, lines: [] };
  const lines: string[] = [];
  for (const { address, bytes, text, target } of rows) {
    if (address === 0 || called.has(address)) {
      const label = address === 0 ? 'reset' : `routine_${hexAddress(address)}`;
      program.symbols.set(label, { value: address, section: 'text' });
      lines.push(`${label}:`);
    }
    const to = target === undefined ? '' : `, to ${hexAddress(target)}`;
    const line = lines.push(`    ${text.padEnd(20)}; ${hexAddress(address)}${to}`);
    program.lines.push({ address, bytes, file: name, line, expandedFrom: [] });
  }
  return { name, source: `${lines.join('\n')}\n`, program };
}
