import type { ComponentType } from 'react';

/** What `web/pages/<page>/route.ts` exports as `route`. Every route file loads with the shell. */
export interface PageRoute {
  /** Where links to the page go: `/learn`. */
  readonly path: string;
  /** The wouter pattern, if it is wider than the path: `/learn/:lesson?`. */
  readonly pattern?: string;
  /** The word in the navigation. */
  readonly title: string;
  /** Its place in the navigation; without one, the page is not listed. */
  readonly order?: number;
  readonly blurb: string;
  /** Drawn without header and footer, for a frame on another site. */
  readonly bare?: boolean;
  readonly load: () => Promise<ComponentType>;
}
