import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Notice } from './Notice.tsx';

/** Says why a job of `useJob` or `useTask` failed, and offers another try. Otherwise nothing. */
export function JobFailure({ job }: { job: { error?: Error; retry(): void } }): ReactNode {
  if (!job.error) return null;
  return (
    <Notice
      tone="error"
      title="That did not run."
      action={<Button onClick={job.retry}>Try again</Button>}
    >
      {job.error.message}
    </Notice>
  );
}
