import type { LessonCard } from '../lesson.ts';
import { PAPAGIANNOPOULOS } from '../sources.ts';

export const lesson: LessonCard = {
  title: 'Other ways to slice',
  idea: 'A lane need not be a block, nor one bit wide. Slice along whatever does the same thing independently.',
  exercises: ['three-steps'],
  tool: {
    link: '/avr?v=1&cipher=katan64&build=three-way',
    name: 'Open the three-way KATAN',
    about: 'See how its shifts bring all the taps into line. PRINCE is in the same list.',
  },
  sources: [
    PAPAGIANNOPOULOS,
    'De Cannière, Dunkelman and Knežević, “KATAN and KTANTAN”, CHES 2009',
    'Borghoff et al., “PRINCE: A Low-Latency Block Cipher for Pervasive Computing Applications”, ASIACRYPT 2012',
  ],
};
