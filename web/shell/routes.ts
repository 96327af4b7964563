import type { PageRoute } from './page-route.ts';

export const routes: readonly PageRoute[] = Object.values(
  import.meta.glob<PageRoute>('../pages/*/route.ts', { eager: true, import: 'route' }),
);

/** The pages of the navigation, in its order. */
export const listedRoutes: readonly PageRoute[] = routes
  .filter((route) => route.order !== undefined)
  .sort((a, b) => a.order! - b.order!);
