import type { ReactNode } from 'react';
import styles from './experiments.module.css';

interface CodeLinesProps {
  lines: readonly string[];
  /** The place of the line to pick out. */
  current?: number;
  /** What stands at the right of each line. */
  notes?: readonly ReactNode[];
}

/** A few lines of assembly. */
export function CodeLines({ lines, current, notes }: CodeLinesProps): ReactNode {
  return (
    <ol className={styles.listing}>
      {lines.map((line, i) => (
        <li key={i} aria-current={i === current ? 'step' : undefined}>
          <span>{line}</span>
          <span>{notes?.[i]}</span>
        </li>
      ))}
    </ol>
  );
}
