import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import styles from './Progress.module.css';

interface ProgressProps {
  label: string;
  /** From 0 to 1; leave it out while it is unknown. */
  fraction?: number;
  onCancel?: () => void;
}

export function Progress({ label, fraction, onCancel }: ProgressProps): ReactNode {
  return (
    <div className={styles.progress}>
      <label>
        {label}
        <progress value={fraction} />
      </label>
      {onCancel && <Button onClick={onCancel}>Cancel</Button>}
    </div>
  );
}
