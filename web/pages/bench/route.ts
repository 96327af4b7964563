import type { PageRoute } from '../../shell/page-route.ts';

export const route: PageRoute = {
  path: '/bench',
  title: 'Benchmarks',
  order: 50,
  blurb: 'Which technique wins for your workload, on your machine, and why.',
  load: async () => (await import('./BenchPage.tsx')).BenchPage,
};
