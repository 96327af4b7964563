import { jobsIn } from '../../platform/jobs.ts';
import type * as crispJobs from './crisp.job.ts';

export const jobs = jobsIn<typeof crispJobs>('crisp');
