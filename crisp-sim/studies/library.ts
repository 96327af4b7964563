/** The S-boxes of the case studies, from the library of circuits that the Wasm kernels also use. */
import type { Circuit } from '../../circuits/circuit.ts';
import { parseNetlist } from '../../circuits/netlist.ts';

const texts = import.meta.glob<string>(
  '../../circuits/library/{present-sbox,aes-sbox,des-s?,serpent-s?}.net',
  { query: '?raw', import: 'default', eager: true },
);

export function libraryText(name: string): string {
  return texts[`../../circuits/library/${name}.net`];
}

/** The gates, and the specification's table that the netlist states beside them. */
export function librarySbox(name: string): { circuit: Circuit; table: readonly number[] } {
  const { circuit, table } = parseNetlist(libraryText(name));
  return { circuit, table: table! };
}
