export { compareAll } from '../../../content/compare.ts';
