/** One key and a long message: the figure that papers usually quote. */
import { megabytesPerSecond } from '../../../wasm-core/timing/statistics.ts';
import { LONG_MESSAGE_BLOCKS } from '../../../wasm-core/timing/workload.ts';
import { count } from '../../../model/words.ts';
import { cheapest, figure, percent, tableOf, times } from '../figures.ts';
import type { Settings } from '../settings.ts';
import { entrantsOf, verb, type Named, type Study } from '../study.ts';
import { costsIn, kernelTask, type Cost, type WorkTask } from '../task.ts';

export interface Speed extends Named, Cost {
  readonly best: number;
  readonly median: number;
  /** The throughput at the floor, in MB/s like `best` and `median`. */
  readonly limit?: number;
}

function contestants(settings: Settings): (Named & { task: WorkTask })[] {
  const { mode, decrypt } = settings;
  return entrantsOf(settings, decrypt && mode !== 'ctr').map(({ info, label, technique }) => ({
    label,
    technique,
    task: kernelTask(info, { mode, decrypt }),
  }));
}

function answer(rows: readonly Speed[]): string {
  const ours = rows.filter(({ technique }) => technique);
  const winner = cheapest(ours, ({ cycles }) => cycles);
  const speed = `${winner.label}, at ${figure(winner.best)} MB/s or ${figure(winner.cycles)} cycles per byte`;
  const tables = ours.filter(
    ({ technique }) => technique === 'table' && winner.technique !== 'table',
  );
  const others = tables.length > 0 ? tables : ours.filter((row) => row !== winner);
  if (others.length === 0) return `${speed}.`;
  const rival = cheapest(others, ({ cycles }) => cycles);
  const which = tables.length > 0 ? 'the best table kernel' : 'the next';
  return `${speed}: ${times(rival.cycles / winner.cycles)} as fast as ${which}, ${rival.label}.`;
}

export const throughput: Study<Speed[]> = {
  question: (settings) => `Which kernel ${verb(settings)} a long message fastest?`,
  tasks: (settings) => contestants(settings).map(({ task }) => task),
  report(run, settings) {
    const costOf = costsIn(run);
    const rows = contestants(settings).map(({ task, ...named }): Speed => {
      const cost = costOf(task);
      return {
        ...named,
        ...cost,
        best: megabytesPerSecond(cost.reading.best),
        median: megabytesPerSecond(cost.reading.median),
        limit: cost.floor && megabytesPerSecond(cost.floor / run.gigahertz),
      };
    });
    return {
      data: rows,
      answer: answer(rows),
      notes: [
        `${count(LONG_MESSAGE_BLOCKS, 'block')} under one key in ${settings.mode.toUpperCase()}. Packing is included; the key schedule is not.`,
        `A kernel’s floor is its vector operations per byte, counted from its trace, over the ${figure(run.vectorsPerCycle)} a cycle that this processor managed at best in the same run.`,
      ],
      table: tableOf(rows, [
        ['Kernel', (row) => row.label],
        ['Cycles/byte', (row) => row.cycles],
        ['Best, MB/s', (row) => row.best],
        ['Median, MB/s', (row) => row.median],
        ['Spread', (row) => row.reading.spread, percent],
        ['Operations/byte', (row) => row.reading.operationsPerByte],
        ['Floor, cycles/byte', (row) => row.floor],
      ]),
    };
  },
};
