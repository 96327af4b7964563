import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { Page } from '../controls/Page.tsx';
import { Prose } from '../controls/Prose.tsx';
import { listedRoutes } from './routes.ts';

export function NotFound(): ReactNode {
  const [path] = useLocation();
  return (
    <Page title="No such page" width="text">
      <Prose>
        <p>
          The lab has nothing at <code>#{path.slice(0, 80)}</code>. These are its pages:
        </p>
        <ul>
          {listedRoutes.map((route) => (
            <li key={route.path}>
              <Link href={route.path}>{route.title}</Link>: {route.blurb}
            </li>
          ))}
        </ul>
      </Prose>
    </Page>
  );
}
