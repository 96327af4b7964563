import type { Circuit } from '../../../circuits/circuit.ts';
import { exportAvr, type AvrExport } from '../../../circuits/export-avr.ts';
import type { NamedCircuit } from '../../../content/workshop/check-netlist.ts';
import { scheduleNamed, type NamedSequence } from '../../../content/workshop/named-sequence.ts';
import {
  searchNetlist,
  type Finding,
  type SearchOrder,
} from '../../../content/workshop/search-netlist.ts';
import type { JobContext } from '../../platform/jobs.ts';

export function search(order: SearchOrder, context: JobContext<Finding>): Promise<Finding> {
  return searchNetlist(order, { onProgress: context.progress });
}

export function schedule(input: { netlist: NamedCircuit; registers?: number }): NamedSequence {
  return scheduleNamed(input.netlist, input.registers);
}

export function avrProgram(circuit: Circuit): AvrExport {
  return exportAvr(circuit);
}
