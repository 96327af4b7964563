import type { ReactNode } from 'react';
import { askedInPage, readWorkers, workerCounts } from '../../../tools/bench/worker-counts.ts';
import styles from '../../controls/Field.module.css';
import { TextField } from '../../controls/TextField.tsx';
import { useDraft } from '../../controls/useDraft.ts';
import type { Linked } from './bench-link.ts';

/** The most workers to try, or a list. Left empty, it shows what suits this machine. */
export function WorkersField({ state, setState }: Linked): ReactNode {
  const draft = useDraft<readonly number[]>(
    state.workers,
    String,
    readWorkers,
    (workers) => setState({ workers }, 'replace'),
    'draft/Workers',
  );
  const cores = navigator.hardwareConcurrency;
  const most = workerCounts(askedInPage([], cores), cores).at(-1);
  return (
    <TextField
      label="Workers"
      hideLabel
      {...draft}
      className={styles.number}
      actions={<span className={styles.unit}>workers at most, or a list</span>}
      input={{ placeholder: String(most) }}
    />
  );
}
