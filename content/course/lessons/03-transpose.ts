import type { LessonCard } from '../lesson.ts';
import { MATSUDA_MORIAI, BENADJILA } from '../sources.ts';

export const lesson: LessonCard = {
  title: 'Slicing is a transpose',
  idea: 'Blocks become slices when rows become columns, and that takes a few stages of masks and shifts.',
  exercises: ['transpose'],
  tool: {
    link: '/explore?v=1&cipher=present-80&kernel=bitslice-128',
    name: 'Watch 128 blocks being packed',
    about: 'Open any stage to see its operations and their masks.',
  },
  sources: [MATSUDA_MORIAI, BENADJILA],
};
