import { useId, useState, type ReactNode } from 'react';
import { chosenKernels } from '../../../tools/bench/settings.ts';
import { withUsualKernels } from '../../../tools/bench/study.ts';
import { VIEWS, type ViewId } from '../../../tools/bench/views.ts';
import { ciphers } from '../../../model/ciphers.ts';
import { count } from '../../../model/words.ts';
import { findKernel, kernels } from '../../../wasm-core/catalogue.ts';
import { admittedGuests } from '../../../wasm-core/guests.ts';
import type { KernelInfo } from '../../../wasm-core/kernel-entry.ts';
import { Button } from '../../controls/Button.tsx';
import { Checkbox } from '../../controls/Checkbox.tsx';
import { kernelMenu, standsForFamily } from '../../controls/menus.ts';
import type { Linked } from './bench-link.ts';
import styles from './bench.module.css';

/** Any set of kernels, of any ciphers. */
export function KernelPicker({ view, state, setState }: Linked & { view: ViewId }): ReactNode {
  const id = useId();
  const chosen = chosenKernels(withUsualKernels(VIEWS[view], state));
  // An empty choice stands for all the cipher's kernels, unless the view has a usual one.
  const ofCipher = VIEWS[view].usualKernels ? chosenKernels({ ...state, kernels: [] }) : [];
  const own = admittedGuests().flatMap(({ info, isRight }) => (isRight ? info : []));
  const choose = (some: readonly KernelInfo[]): void => {
    const names = some.map(({ cipher, id }) => (cipher === state.cipher ? id : `${cipher}:${id}`));
    setState({ kernels: names }, 'replace');
  };
  // What has been chosen stays in sight, also once it is unticked.
  const [isLong, setLong] = useState(false);
  const [unticked, setUnticked] = useState<readonly KernelInfo[]>([]);
  const toggle = (kernel: KernelInfo, on: boolean): void => {
    if (!on) setUnticked([...unticked, kernel]);
    choose([...own, ...kernels].filter((each) => (each === kernel ? on : chosen.includes(each))));
  };
  const lists = ciphers.map((cipher) => ({
    cipher,
    shown: kernelMenu(cipher.id)
      .flatMap(({ value, isMore }) => {
        const kernel = findKernel(cipher.id, value);
        const isUsual = standsForFamily(cipher) && !isMore;
        return isLong || isUsual || [...chosen, ...unticked].includes(kernel) ? kernel : [];
      })
      .concat(own.filter((kernel) => kernel.cipher === cipher.id)),
  }));
  return (
    <>
      <Button popoverTarget={id}>{count(chosen.length, 'kernel')}…</Button>
      <div id={id} popover="auto" role="dialog" aria-label="Kernels" className={styles.picker}>
        <div className={styles.pickerActions}>
          <Button onClick={() => choose(ofCipher)}>This cipher’s</Button>
          <Button onClick={() => choose(ciphers.map((cipher) => findKernel(cipher.id)))}>
            Each cipher’s fastest
          </Button>
          <Button variant="quiet" aria-pressed={isLong} onClick={() => setLong(!isLong)}>
            More sizes and kernels
          </Button>
          <Button variant="primary" popoverTarget={id} popoverTargetAction="hide">
            Done
          </Button>
        </div>
        <div className={styles.ciphers}>
          {lists
            .filter(({ shown }) => shown.length > 0)
            .map(({ cipher, shown }) => (
              <fieldset key={cipher.id}>
                <legend>{cipher.name}</legend>
                {shown.map((kernel) => (
                  <Checkbox
                    key={kernel.id}
                    label={kernel.id}
                    checked={chosen.includes(kernel)}
                    disabled={chosen.length === 1 && chosen[0] === kernel}
                    onChange={(on) => toggle(kernel, on)}
                  />
                ))}
              </fieldset>
            ))}
        </div>
      </div>
    </>
  );
}
