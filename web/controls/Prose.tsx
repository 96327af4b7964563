import type { ReactNode } from 'react';
import styles from './Prose.module.css';

/** Running text, such as MDX gives: a narrow column with its own rhythm. */
export function Prose({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.prose}>{children}</div>;
}
