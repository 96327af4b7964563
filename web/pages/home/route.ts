import type { PageRoute } from '../../shell/page-route.ts';

export const route: PageRoute = {
  path: '/',
  title: 'Home',
  blurb: 'Blocks turning into slices, and the ways into the lab.',
  load: async () => (await import('./HomePage.tsx')).HomePage,
};
