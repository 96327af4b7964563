import type { ReactNode } from 'react';
import { JobFailure } from '../../controls/JobFailure.tsx';
import type { JobState } from '../../platform/useJob.ts';
import styles from './parts.module.css';

interface AwaitedProps<Input, Result> {
  job: JobState<Input, Result, unknown>;
  children: (result: Result, input: Input) => ReactNode;
}

/** Draws a job's result; before there is one, holds its place or says what failed. */
export function Awaited<Input, Result>({ job, children }: AwaitedProps<Input, Result>): ReactNode {
  if (job.error) return <JobFailure job={job} />;
  if (job.result === undefined) return <div aria-busy className={styles.waiting} />;
  return children(job.result, job.resultInput!);
}
