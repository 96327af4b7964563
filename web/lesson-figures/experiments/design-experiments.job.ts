export { countDesign } from '../../../content/experiments/designs.ts';
