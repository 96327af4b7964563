/** What a reader can choose in the benchmarks, from a link or from the command line. */
import { findCipher } from '../../model/ciphers.ts';
import { LabError, unknownName } from '../../model/errors.ts';
import { modesOf, type Mode } from '../../model/modes.ts';
import { findKernel, kernelsOf } from '../../wasm-core/catalogue.ts';
import type { KernelInfo } from '../../wasm-core/kernel-entry.ts';
import { MICROARCHITECTURES, PROCESSORS } from '../../papers/benadjila.ts';
import { LEVEL_FIELDS } from '../../papers/cache-model.ts';

export interface Settings {
  readonly cipher: string;
  /** Each is `id`, or `cipher:id` for another cipher's. None: all the cipher's but `reference`. */
  readonly kernels: readonly string[];
  readonly decrypt: boolean;
  readonly mode: Mode;
  /** The cost model: 'here', or the id of one of the paper's processors; and its kind of mode. */
  readonly parameters: string;
  readonly serial: boolean;
  /** The cache model: 'here', or the id of a microarchitecture; and its figures, if edited. */
  readonly caches: string;
  readonly levels: readonly number[];
  readonly sensors: number;
  /** The most workers to try, or a list of the numbers to try. None: as suits the cores. */
  readonly workers: readonly number[];
  /** The machine's logical cores, if it says. Nobody chooses this, and no link holds it. */
  readonly cores?: number;
}

export const DEFAULT_SETTINGS: Settings = {
  cipher: 'present-80',
  kernels: [],
  decrypt: false,
  mode: 'ecb',
  parameters: 'here',
  serial: false,
  caches: 'here',
  levels: [],
  sensors: 4096,
  workers: [],
};

export const PARAMETER_SOURCES = ['here', ...PROCESSORS.map(({ id }) => id)];
export const CACHE_SOURCES = ['here', ...MICROARCHITECTURES.map(({ id }) => id)];
/** The demonstration numbers its sensors in 16 bits. */
export const SENSORS = { name: 'the number of sensors', least: 128, most: 50_000 };

export function chosenKernels({
  cipher,
  kernels,
}: Pick<Settings, 'cipher' | 'kernels'>): KernelInfo[] {
  if (kernels.length === 0) return kernelsOf(cipher).filter(({ id }) => id !== 'reference');
  const named = kernels.map((name) => {
    const colon = name.indexOf(':');
    return findKernel(colon < 0 ? cipher : name.slice(0, colon), name.slice(colon + 1));
  });
  return [...new Set(named)];
}

/** The modes that at least one of the chosen kernels has. */
export function modesFor(settings: Settings): Mode[] {
  return [...new Set(chosenKernels(settings).flatMap(({ cipher }) => modesOf(findCipher(cipher))))];
}

/** A page keeps its mode for the next cipher, while it shows one that has only ECB. */
export const modeFor = (settings: Settings): Mode =>
  modesFor(settings).includes(settings.mode) ? settings.mode : 'ecb';

function requireWithin(value: number, { name, least, most }: typeof SENSORS): void {
  if (value >= least && value <= most) return;
  throw new LabError('out-of-range', `${name} must be from ${least} to ${most}; this is ${value}`);
}

export function checkSettings(settings: Settings): Settings {
  const { parameters, caches, levels, sensors } = settings;
  chosenKernels(settings);
  if (!PARAMETER_SOURCES.includes(parameters))
    throw unknownName('processor', parameters, PARAMETER_SOURCES);
  if (!CACHE_SOURCES.includes(caches))
    throw unknownName('microarchitecture', caches, CACHE_SOURCES);
  if (levels.length !== 0 && levels.length !== LEVEL_FIELDS.length) {
    const names = LEVEL_FIELDS.map(({ name }) => name).join(', ');
    throw new LabError(
      'out-of-range',
      `the levels are ${LEVEL_FIELDS.length} numbers (${names}); this has ${levels.length}`,
    );
  }
  levels.forEach((value, i) => requireWithin(value, LEVEL_FIELDS[i]));
  requireWithin(sensors, SENSORS);
  return settings;
}
