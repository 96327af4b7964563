import type { LessonCard } from '../lesson.ts';
import { MATSUDA_MORIAI, PAPAGIANNOPOULOS } from '../sources.ts';

export const lesson: LessonCard = {
  title: 'Gates are not instructions',
  idea: 'A processor has few registers, and its instructions destroy what they read. The order of the gates decides what that costs.',
  exercises: ['two-operands'],
  tool: {
    link: '/sbox?v=1&step=instructions',
    name: 'Schedule a circuit in the workshop',
    about: 'Take registers away, and export the result as C or as assembly.',
  },
  sources: [MATSUDA_MORIAI, PAPAGIANNOPOULOS],
};
