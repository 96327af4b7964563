import { use, useId, type ReactNode } from 'react';
import { EmbedButton, Embedded } from './EmbedButton.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import styles from './Figure.module.css';

interface FigureProps {
  title?: ReactNode;
  /** What stands across from the title: a `Basis`, small controls, exports. */
  actions?: ReactNode;
  /** What to see in it, and what its numbers include. */
  caption?: ReactNode;
  /** In a text column, reach out to the width of a wide page. */
  wide?: boolean;
  /** No frame: the figure stands on the page itself. */
  plain?: boolean;
  className?: string;
  children: ReactNode;
}

/** The frame of a figure. A fault inside it leaves the rest of the page standing. */
export function Figure({
  title,
  actions,
  caption,
  wide,
  plain,
  className = '',
  children,
}: FigureProps): ReactNode {
  const id = useId();
  const embedded = use(Embedded);
  return (
    <figure
      className={`${styles.figure} ${className}`}
      aria-labelledby={title ? id : undefined}
      data-wide={(wide && !embedded) || undefined}
    >
      <div className={plain ? styles.plain : styles.frame}>
        {(title || actions || !embedded) && (
          <div className={styles.head}>
            <div id={id} className={styles.title}>
              {title}
            </div>
            {actions}
            <EmbedButton figure={{ body: children }} className={styles.embed} />
          </div>
        )}
        <ErrorBoundary>{children}</ErrorBoundary>
      </div>
      {caption && <figcaption className={styles.caption}>{caption}</figcaption>}
    </figure>
  );
}
