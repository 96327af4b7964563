/** The two parts of a round of PRESENT, for the lessons that take it apart. */
import sboxText from '../../circuits/library/present-sbox.net?raw';
import { parseNetlist } from '../../circuits/netlist.ts';

export const presentNetlist = parseNetlist(sboxText);
export const presentSbox: readonly number[] = presentNetlist.table!;

/** Where the permutation sends a bit. A test holds this to the reference kernel. */
export const presentMove = (bit: number): number => 16 * (bit % 4) + (bit >> 2);
