import type { LessonCard } from '../lesson.ts';
import { BENADJILA, MATSUDA_MORIAI } from '../sources.ts';

export const lesson: LessonCard = {
  title: 'Layout decides what the linear layer costs',
  idea: 'A matrix is only XORs if the bits that it adds share a lane. Otherwise you also pay to bring them together.',
  exercises: ['few-xors'],
  tool: {
    link: '/explore?v=1&cipher=led-64&kernel=bitslice-16&versus=bitslice-32&at=state.0.mix',
    name: 'Compare two layouts of LED',
    about: 'Follow one bit through the matrix in both kernels, side by side.',
  },
  sources: [
    MATSUDA_MORIAI,
    BENADJILA,
    'Boyar and Peralta, “A New Combinational Logic Minimization Technique with Applications to Cryptology”, SEA 2010',
  ],
};
