import type { LessonCard } from '../lesson.ts';
import { BIHAM, GRABHER } from '../sources.ts';

export const lesson: LessonCard = {
  title: 'The classics: DES, Serpent and AES',
  idea: 'Slicing began as a way to try keys, became a way to design a cipher, and ended as a way to keep one safe.',
  exercises: ['ternary-adder'],
  tool: {
    link: '/explore?v=1&cipher=aes-128&kernel=bitslice-8&at=state.1.mix',
    name: 'Watch AES mix its columns',
    about: 'Find the rotations among the operations. DES and Serpent are in the same list.',
  },
  sources: [
    BIHAM,
    GRABHER,
    'Anderson, Biham and Knudsen, “Serpent: A Proposal for the Advanced Encryption Standard”, 1998',
    'Käsper and Schwabe, “Faster and Timing-Attack Resistant AES-GCM”, CHES 2009',
  ],
};
