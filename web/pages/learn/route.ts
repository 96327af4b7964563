import type { PageRoute } from '../../shell/page-route.ts';

export const route: PageRoute = {
  path: '/learn',
  pattern: '/learn/:lesson?/:cipher?',
  title: 'Learn',
  order: 10,
  blurb: 'A course with live figures and exercises, from one XOR to slicing your own cipher.',
  load: async () => (await import('./LearnPage.tsx')).LearnPage,
};
