/** The page's state, as its link holds it. */
import { CACHE_SOURCES, checkSettings, DEFAULT_SETTINGS } from '../../../tools/bench/settings.ts';
import { PARAMETER_SOURCES, SENSORS } from '../../../tools/bench/settings.ts';
import { SIZES } from '../../../tools/bench/studies/winner-map.ts';
import { VIEW_IDS } from '../../../tools/bench/views.ts';
import { readWorkers } from '../../../tools/bench/worker-counts.ts';
import { ciphers } from '../../../model/ciphers.ts';
import { MODES } from '../../../model/modes.ts';
import { MOST_SECONDS } from '../../../wasm-core/timing/harness.ts';
import { choiceField, flagField, integerField, listField } from '../../state/link-fields.ts';
import { textField, type Field, type StateOf } from '../../state/link-fields.ts';
import type { LinkedTo } from '../../state/useUrlState.ts';

/** A number that a link has only once it is chosen. */
function optionalField(most: number): Field<number | undefined> {
  const { read } = integerField(1, 1, most);
  return { initial: undefined, read, write: (value) => String(value ?? '') };
}

const workersField: Field<readonly number[]> = { initial: [], read: readWorkers, write: String };

/** All but the view. The papers' pages have these too, for the views that they show. */
export const SETTING_FIELDS = {
  cipher: choiceField(ciphers, DEFAULT_SETTINGS.cipher),
  kernels: listField(textField()),
  decrypt: flagField(),
  mode: choiceField(MODES),
  parameters: choiceField(PARAMETER_SOURCES),
  serial: flagField(),
  /** The point of the cost model's map that is measured. */
  devices: optionalField(SIZES.at(-1)!),
  blocks: optionalField(SIZES.at(-1)!),
  caches: choiceField(CACHE_SOURCES),
  levels: listField(integerField(0, 0, Number.MAX_SAFE_INTEGER)),
  sensors: integerField(DEFAULT_SETTINGS.sensors, SENSORS.least, SENSORS.most),
  workers: workersField,
  form: choiceField(['chart', 'table']),
  seconds: optionalField(MOST_SECONDS),
};

export const FIELDS = { view: choiceField([...VIEW_IDS, 'class']), ...SETTING_FIELDS };

type BenchState = StateOf<typeof SETTING_FIELDS>;

export type Linked = LinkedTo<typeof SETTING_FIELDS>;

export const checkLink: (state: BenchState) => unknown = checkSettings;
