import type { ReactNode } from 'react';
import {
  DEFAULT_SETTINGS,
  modeFor,
  modesFor,
  SENSORS,
  type Settings,
} from '../../../tools/bench/settings.ts';
import { isKeyless } from '../../../tools/bench/study.ts';
import { VIEWS, type ViewId } from '../../../tools/bench/views.ts';
import { MICROARCHITECTURES, PROCESSORS } from '../../../papers/benadjila.ts';
import { aeadOn, aeads } from '../../../model/aeads.ts';
import { CIPHER_MENU } from '../../controls/menus.ts';
import { NumberField } from '../../controls/NumberField.tsx';
import { Segmented } from '../../controls/Segmented.tsx';
import { Select } from '../../controls/Select.tsx';
import type { Linked } from './bench-link.ts';
import { KernelPicker } from './KernelPicker.tsx';
import { WorkersField } from './WorkersField.tsx';

/** A control for each setting that the view reads. */
export function SettingFields({ view, state, setState }: Linked & { view: ViewId }): ReactNode {
  const reads = (setting: keyof Settings): boolean => VIEWS[view].reads.includes(setting);
  return (
    <>
      <Select
        label="Cipher"
        hideLabel
        options={CIPHER_MENU}
        value={state.cipher}
        onChange={(cipher) => setState({ cipher, kernels: [] })}
      />
      {reads('kernels') && <KernelPicker view={view} state={state} setState={setState} />}
      {reads('decrypt') && (
        <Segmented
          label="Direction"
          hideLabel
          options={
            isKeyless(state)
              ? { encrypt: 'Forward', decrypt: 'Backward' }
              : { encrypt: 'Encrypt', decrypt: 'Decrypt' }
          }
          value={state.decrypt ? 'decrypt' : 'encrypt'}
          onChange={(way) => setState({ decrypt: way === 'decrypt' })}
        />
      )}
      {reads('mode') && modesFor(state).length > 1 && (
        <Select
          label="Mode"
          hideLabel
          options={modesFor(state).map((mode) => ({ value: mode, label: mode.toUpperCase() }))}
          value={modeFor(state)}
          onChange={(mode) => setState({ mode })}
        />
      )}
      {reads('workers') && <WorkersField state={state} setState={setState} />}
      {reads('parameters') && (
        <Select
          label="Parameters"
          hideLabel
          options={[
            { value: 'here', label: 'Parameters measured here' },
            ...PROCESSORS.map(({ id, name }) => ({ value: id, label: `Published: ${name}` })),
          ]}
          value={state.parameters}
          onChange={(parameters) => setState({ parameters })}
        />
      )}
      {reads('serial') && (
        <Segmented
          label="Kind of mode"
          hideLabel
          options={{ parallel: 'Parallel (CTR)', serial: 'Serial (CBC)' }}
          value={state.serial ? 'serial' : 'parallel'}
          onChange={(kind) => setState({ serial: kind === 'serial' })}
        />
      )}
      {reads('caches') && (
        <Select
          label="Caches"
          hideLabel
          options={[
            { value: 'here', label: 'Caches of this machine' },
            ...MICROARCHITECTURES.map(({ id, name }) => ({
              value: id,
              label: `Published: ${name}`,
            })),
          ]}
          value={state.caches}
          onChange={(caches) => setState({ caches, levels: [] })}
        />
      )}
      {reads('sensors') && (
        <Segmented
          label="What the sensors send"
          hideLabel
          options={{ bare: '2012: a bare block', sealed: 'Today: sealed with Ascon' }}
          value={aeadOn(state.cipher) ? 'sealed' : 'bare'}
          onChange={(kind) =>
            setState({
              cipher: kind === 'sealed' ? aeads[0].permutation : DEFAULT_SETTINGS.cipher,
              kernels: [],
            })
          }
        />
      )}
      {reads('sensors') && (
        <NumberField
          label="Sensors"
          hideLabel
          unit="sensors"
          min={SENSORS.least}
          max={SENSORS.most}
          step={128}
          value={state.sensors}
          onChange={(sensors) => setState({ sensors }, 'replace')}
        />
      )}
    </>
  );
}
