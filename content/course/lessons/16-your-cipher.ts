import type { LessonCard } from '../lesson.ts';
import { BIHAM, MATSUDA_MORIAI, PAPAGIANNOPOULOS } from '../sources.ts';

export const lesson: LessonCard = {
  title: 'Slice your own cipher',
  idea: 'Choose the lanes, turn tables into gates and wires into names, check against the plain definition, and count.',
  exercises: ['slice-a-cipher'],
  tool: {
    link: '/sbox?v=1&step=cipher',
    name: 'Open the workshop',
    about:
      'Paste any S-box and permutation. Get a circuit, two Wasm kernels and an ATtiny85 program, and race them.',
  },
  sources: [BIHAM, MATSUDA_MORIAI, PAPAGIANNOPOULOS],
};
