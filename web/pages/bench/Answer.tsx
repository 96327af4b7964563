import type { ReactNode } from 'react';
import styles from './bench.module.css';

/** A view's question, and the sentence that answers it. */
export function Answer({
  question,
  children,
}: {
  question: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.heading}>
      <h2>{question}</h2>
      <p className={styles.answer}>{children}</p>
    </div>
  );
}

export function Notes({ notes }: { notes: readonly string[] }): ReactNode {
  return (
    <div className={styles.notes}>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </div>
  );
}
