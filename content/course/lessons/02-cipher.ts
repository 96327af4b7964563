import type { LessonCard } from '../lesson.ts';
import { PRESENT } from '../sources.ts';

export const lesson: LessonCard = {
  title: 'A cipher is substitution and wiring',
  idea: 'Mix in a key, replace small groups of bits from a table, move the bits, and do it again.',
  exercises: ['present-round'],
  tool: {
    link: '/explore?v=1&cipher=present-80&kernel=reference&at=state.1.sbox',
    name: 'Open PRESENT in the explorer',
    about: 'Step through all of its rounds with a key and block of your own, beside the C source.',
  },
  sources: [PRESENT],
};
