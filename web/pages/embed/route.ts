import type { PageRoute } from '../../shell/page-route.ts';

export const route: PageRoute = {
  path: '/embed',
  pattern: '/embed/*',
  title: 'Embed',
  blurb: 'One figure or tool, for a frame on another site.',
  bare: true,
  load: async () => (await import('./EmbedPage.tsx')).EmbedPage,
};
