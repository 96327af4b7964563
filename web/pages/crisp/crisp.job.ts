import { countNetlist, netlistProgram } from '../../../content/crisp/covers.ts';
import { PROGRAMS } from '../../../content/crisp/programs.ts';
import { countResults, type Results } from '../../../content/crisp/results.ts';
import type { Variant } from '../../../crisp-sim/compiler/coder.ts';
import type { JobContext } from '../../platform/jobs.ts';

export { coverNetlist } from '../../../content/crisp/covers.ts';
export { inspect } from '../../../content/crisp/inspect.ts';

export function compileProgram(
  input: { id: string } | { netlist: string; variant: Variant },
): string {
  if ('netlist' in input) return netlistProgram(input.netlist, input.variant);
  return PROGRAMS.find(({ id }) => id === input.id)!.source();
}

export function countBothWays(netlist: string): (number | undefined)[] {
  return [countNetlist(netlist, 'plain'), countNetlist(netlist, 'luts')];
}

export function countAll(_: null, context: JobContext<number>): Results {
  return countResults(context.progress);
}
