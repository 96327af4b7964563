/** Every study under the name that links and the command use, with the settings that it reads. */
import { aeadOn } from '../../model/aeads.ts';
import { allCores } from './studies/all-cores.ts';
import { besidePublished } from './studies/beside-published.ts';
import { bareCloud } from './studies/cloud.ts';
import type { Way } from './studies/cloud-ways.ts';
import { sealedCloud } from './studies/sealed-cloud.ts';
import { latency } from './studies/latency.ts';
import { messageLength } from './studies/message-length.ts';
import { phases } from './studies/phases.ts';
import { summary } from './studies/summary.ts';
import { memoryLatency, tableSize } from './studies/table-size.ts';
import { throughput } from './studies/throughput.ts';
import { useCases } from './studies/use-cases.ts';
import { isMeasuredHere, winnerMap } from './studies/winner-map.ts';
import type { Settings } from './settings.ts';
import type { Study } from './study.ts';

export interface View<Data = unknown> extends Study<Data> {
  /** Besides `cipher`, which all read. */
  readonly reads: readonly (keyof Settings)[];
}

const view = <Data>(study: Study<Data>, ...reads: (keyof Settings)[]): View<Data> => ({
  ...study,
  reads,
});

const cloudFor = (settings: Settings): Study<Way[]> =>
  aeadOn(settings.cipher) ? sealedCloud : bareCloud;
const cloud: Study<Way[]> = {
  question: (settings) => cloudFor(settings).question(settings),
  tasks: (settings) => cloudFor(settings).tasks(settings),
  report: (run, settings) => cloudFor(settings).report(run, settings),
};

export const VIEWS = {
  throughput: view(throughput, 'kernels', 'decrypt', 'mode'),
  latency: view(latency, 'kernels', 'decrypt'),
  length: view(messageLength, 'kernels', 'decrypt', 'mode'),
  phases: view(phases, 'kernels', 'decrypt'),
  summary: view(summary, 'kernels'),
  cores: view(allCores, 'kernels', 'decrypt', 'mode', 'workers'),
  cases: view(useCases, 'kernels'),
  model: view(winnerMap, 'parameters', 'serial'),
  cache: view(tableSize, 'caches', 'levels'),
  memory: view(memoryLatency, 'caches', 'levels'),
  cloud: view(cloud, 'sensors'),
  published: view(besidePublished),
};

export type ViewId = keyof typeof VIEWS;
export const VIEW_IDS = Object.keys(VIEWS) as ViewId[];

/** What the numbers in a view are. */
export function basesOf(
  view: ViewId,
  settings: Settings,
): ('measured' | 'modelled' | 'published')[] {
  if (view === 'model') return [isMeasuredHere(settings) ? 'measured' : 'published', 'modelled'];
  if (view === 'published' || view === 'cases') return ['measured', 'published'];
  const hasModel =
    view === 'cloud' ? !aeadOn(settings.cipher) : view === 'cache' || view === 'memory';
  return hasModel ? ['measured', 'modelled'] : ['measured'];
}
