import { jobsIn } from '../../platform/jobs.ts';
import type * as avr from './avr-experiments.job.ts';
import type * as crisp from './crisp-experiments.job.ts';
import type * as design from './design-experiments.job.ts';
import type * as kernel from './kernel-experiments.job.ts';

export const avrJobs = jobsIn<typeof avr>('avr-experiments');
export const crispJobs = jobsIn<typeof crisp>('crisp-experiments');
export const designJobs = jobsIn<typeof design>('design-experiments');
export const kernelJobs = jobsIn<typeof kernel>('kernel-experiments');
