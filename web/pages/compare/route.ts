import type { PageRoute } from '../../shell/page-route.ts';

export const route: PageRoute = {
  path: '/compare',
  title: 'Compare',
  order: 40,
  blurb: 'One input through every kernel and every ATtiny85 build, with what each costs.',
  load: async () => (await import('./ComparePage.tsx')).ComparePage,
};
