export { compareAll } from '../../../content/compare.ts';
export { traceLayouts } from '../../../content/avr/layouts.ts';
export { countBuilds } from '../../../content/avr/standings.ts';
