import type { LessonCard } from '../lesson.ts';
import { BENADJILA } from '../sources.ts';

export const lesson: LessonCard = {
  title: 'Tables: size against cache',
  idea: 'Bigger tables need fewer look-ups, and each look-up is slower. The cache decides where to stop.',
  exercises: ['table-size'],
  tool: {
    link: '/bench?v=1&view=cache&cipher=present-80',
    name: 'Test the model on your machine',
    about: 'Time the real table kernels, and set them beside what the model predicts.',
  },
  sources: [BENADJILA],
};
