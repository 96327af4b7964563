import { jobsIn } from '../../platform/jobs.ts';
import type * as learnJobs from './learn.job.ts';

export const jobs = jobsIn<typeof learnJobs>('learn');
