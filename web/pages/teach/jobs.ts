import { jobsIn } from '../../platform/jobs.ts';
import type * as teachJobs from './teach.job.ts';

export const jobs = jobsIn<typeof teachJobs>('teach');
