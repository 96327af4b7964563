import { lazy } from 'react';
import type { PageRoute } from './page-route.ts';

export const routes: readonly PageRoute[] = Object.values(
  import.meta.glob<PageRoute>('../pages/*/route.ts', { eager: true, import: 'route' }),
);

/** Each route with its page, which loads when it is first drawn. */
export const pages = routes.map((route) => ({
  ...route,
  Component: lazy(async () => ({ default: await route.load() })),
}));

/** The pages of the navigation, in its order. */
export const listedRoutes: readonly PageRoute[] = routes
  .filter((route) => route.order !== undefined)
  .sort((a, b) => a.order! - b.order!);
