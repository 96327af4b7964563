import type { LessonCard } from '../lesson.ts';
import { BENADJILA } from '../sources.ts';

export const lesson: LessonCard = {
  title: 'A shuffle is sixteen look-ups',
  idea: 'Put the table in the register and the data in the pattern, and a byte shuffle becomes a look-up that no cache can see.',
  exercises: ['led-table'],
  tool: {
    link: '/explore?v=1&cipher=led-64&kernel=vperm-2&at=state.0.mix',
    name: 'Open LED’s vperm kernel',
    about:
      'Step through the operations of one round, and find the eight swizzles and their tables.',
  },
  sources: [
    BENADJILA,
    'Hamburg, “Accelerating AES with Vector Permute Instructions”, CHES 2009',
    'Guo, Peyrin, Poschmann and Robshaw, “The LED Block Cipher”, CHES 2011',
  ],
};
