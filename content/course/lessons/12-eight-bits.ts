import type { LessonCard } from '../lesson.ts';
import { PAPAGIANNOPOULOS } from '../sources.ts';

export const lesson: LessonCard = {
  title: 'Eight bits change the answer',
  idea: 'On a tiny chip there are only eight lanes, and memory costs as much as logic. Slicing still wins, but narrowly.',
  exercises: ['avr-sbox'],
  tool: {
    link: '/avr?v=1&cipher=present-80&build=bitslice-8',
    name: 'Debug the firmware',
    about: 'Step through the sliced PRESENT, see where its cycles go, and edit it.',
  },
  sources: [PAPAGIANNOPOULOS],
};
