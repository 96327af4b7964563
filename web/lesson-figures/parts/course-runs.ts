import { jobsIn } from '../../platform/jobs.ts';
import type * as courseRuns from '../course-runs.job.ts';

export const runs = jobsIn<typeof courseRuns>('course-runs');
