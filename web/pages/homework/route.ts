import type { PageRoute } from '../../shell/page-route.ts';

export const route: PageRoute = {
  path: '/homework',
  title: 'Homework',
  blurb: 'An assignment, as a student sees it.',
  load: async () => (await import('./HomeworkPage.tsx')).HomeworkPage,
};
