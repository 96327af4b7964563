import { jobsIn } from '../../platform/jobs.ts';
import type * as compareJobs from './compare.job.ts';

export const jobs = jobsIn<typeof compareJobs>('compare');
