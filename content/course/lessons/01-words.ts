import type { LessonCard } from '../lesson.ts';
import { BIHAM, MATSUDA_MORIAI } from '../sources.ts';

export const lesson: LessonCard = {
  title: 'A word is many one-bit processors',
  idea: 'One logic instruction does the same small job in every bit of a word. Give each bit a problem of its own.',
  exercises: ['majority-and-choice'],
  tool: {
    link: '/compare?v=1&cipher=present-80',
    name: 'Compare the kernels',
    about: 'See that they all give the same ciphertext, and time them on your own machine.',
  },
  sources: [BIHAM, MATSUDA_MORIAI],
};
