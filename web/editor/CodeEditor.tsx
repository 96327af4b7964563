import { lazy, Suspense, type ReactNode } from 'react';
import styles from './CodeEditor.module.css';
import type { CodeEditorProps } from './props.ts';

export type { CodeEditorProps, LineDiagnostic, LineMark, LineNote } from './props.ts';

const Loaded = lazy(async () => ({ default: (await import('./LoadedEditor.tsx')).LoadedEditor }));

/** The site's one code editor. CodeMirror loads on first use. Tab moves on, as anywhere else. */
export function CodeEditor(props: CodeEditorProps): ReactNode {
  const { height, value } = props;
  const waiting = (
    <pre aria-busy className={styles.waiting}>
      {value.slice(0, 4000)}
    </pre>
  );
  return (
    <div className={styles.frame} style={height ? { height, maxHeight: 'none' } : undefined}>
      <Suspense fallback={waiting}>
        <Loaded {...props} />
      </Suspense>
    </div>
  );
}
