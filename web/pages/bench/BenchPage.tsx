import type { ReactNode } from 'react';
import { Link, Redirect, useLocation } from 'wouter';
import { paperShowing } from '../../../tools/papers/catalogue.ts';
import { CopyLink } from '../../controls/CopyLink.tsx';
import { Page } from '../../controls/Page.tsx';
import { useQuery } from '../../state/address.ts';
import { useUrlState } from '../../state/useUrlState.ts';
import { checkLink, FIELDS } from './bench-link.ts';
import { ClassView } from './ClassView.tsx';
import { ViewTabs } from './ViewTabs.tsx';

const SECTIONS = {
  Speed: {
    throughput: 'Long message',
    latency: 'One block',
    length: 'By length',
    phases: 'By phase',
    summary: 'Summary',
  },
  'All cores': { cores: '' },
  'Class results': { class: '' },
};

export function BenchPage(): ReactNode {
  const [state, setState, damage] = useUrlState(FIELDS, checkLink);
  const [path] = useLocation();
  const query = useQuery();
  const paper = paperShowing(state.view);
  // Released links name a paper's views here. They keep their settings, and an embed stays one.
  if (paper) {
    return <Redirect replace to={`${path.replace(/bench\/?$/i, `papers/${paper.id}`)}?${query}`} />;
  }
  const linked = { state, setState };
  return (
    <Page
      title="Benchmarks"
      lead={
        <>
          Which technique wins on your machine? Use cases, models and published figures are with{' '}
          <Link href="/papers">the papers</Link>.
        </>
      }
      compact
      actions={<CopyLink />}
      damage={damage}
    >
      <ViewTabs
        label="Benchmarks"
        sections={SECTIONS}
        view={state.view}
        onView={(view) => setState({ view })}
        linked={linked}
      >
        <ClassView {...linked} />
      </ViewTabs>
    </Page>
  );
}
