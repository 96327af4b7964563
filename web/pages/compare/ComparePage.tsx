import { useState, type ReactNode } from 'react';
import type { Comparison, Message } from '../../../content/compare.ts';
import { findCipher } from '../../../model/ciphers.ts';
import { Basis } from '../../controls/Basis.tsx';
import { CopyLink } from '../../controls/CopyLink.tsx';
import { Figure } from '../../controls/Figure.tsx';
import { JobFailure } from '../../controls/JobFailure.tsx';
import { Page } from '../../controls/Page.tsx';
import { Progress } from '../../controls/Progress.tsx';
import { jobsIn } from '../../platform/jobs.ts';
import { useJob } from '../../platform/useJob.ts';
import { useUrlState } from '../../state/useUrlState.ts';
import { FIELDS, messageIn } from './compare-link.ts';
import type * as compareJobs from './compare.job.ts';
import styles from './compare.module.css';
import { CostTable } from './CostTable.tsx';
import { KernelFigure } from './KernelFigure.tsx';
import { MessageFields } from './MessageFields.tsx';
import { PhaseFigure } from './PhaseFigure.tsx';
import { Verdict } from './Verdict.tsx';

const jobs = jobsIn<typeof compareJobs>('compare');

interface ResultsProps {
  comparison: Comparison;
  message: Message;
  /** A field holds text that does not parse, so the results are of an earlier input. */
  outdated: boolean;
  block: number;
  onBlock: (block: number) => void;
}

function Results({ comparison, message, outdated, block, onBlock }: ResultsProps): ReactNode {
  const cipher = findCipher(message.cipher);
  const blocks = message.data.length / cipher.blockBytes;
  const shown = { blockBytes: cipher.blockBytes, block: Math.min(block, blocks - 1) };
  const { kernels, builds } = comparison;
  return (
    <>
      <Verdict comparison={comparison} outdated={outdated} {...shown} onBlock={onBlock} />
      <div className={styles.machines}>
        <KernelFigure cipher={cipher.id} blocks={blocks} answers={kernels} {...shown} />
        <div className={styles.chip}>
          <Figure
            title="Cycles per byte on an ATtiny85"
            actions={builds.length > 0 && <Basis kind="counted">by the simulator</Basis>}
          >
            {builds.length > 0 ? (
              <CostTable noun="Build" rows={builds} {...shown} />
            ) : (
              <p>The lab has no ATtiny85 build of {cipher.name}.</p>
            )}
          </Figure>
          <dl className={styles.terms}>
            <dt>This message</dt>
            <dd>
              counts everything: the key schedule, packing, and the lanes that a short message
              leaves empty. Change its length and watch the full dots move.
            </dd>
            <dt>In bulk</dt>
            <dd>
              every lane is full and the key schedule is left out; packing and unpacking are in. The
              gap between the two dots is the price of starting up.
            </dd>
            <dt>The highlight</dt>
            <dd>
              marks the lowest cost in each column. These are cycles, not time: an ATtiny85 runs at
              up to 20 MHz, over a hundred times slower than a laptop.
            </dd>
          </dl>
        </div>
      </div>
      {builds.length > 0 && <PhaseFigure builds={builds} blocks={blocks} />}
    </>
  );
}

export function ComparePage(): ReactNode {
  const [state, setState, damage] = useUrlState(FIELDS, messageIn);
  const [keyProblem, setKeyProblem] = useState<string>();
  const [dataProblem, setDataProblem] = useState<string>();
  const message = messageIn(state);
  const job = useJob(jobs.compareAll, message);
  const { result, resultInput, status } = job;
  return (
    <Page
      title="One cipher, two machines"
      lead="The same key and blocks go through every implementation. The answers match; the costs do not."
      compact
      actions={<CopyLink />}
      damage={damage}
    >
      <MessageFields
        {...{ state, message, setState }}
        onKeyProblem={setKeyProblem}
        onDataProblem={setDataProblem}
      />
      <JobFailure job={job} />
      <div className={styles.results} aria-busy={status === 'running'}>
        {result && resultInput && status !== 'failed' && (
          <Results
            comparison={result}
            message={resultInput}
            outdated={Boolean(keyProblem ?? dataProblem)}
            block={state.block}
            onBlock={(block) => setState({ block }, 'replace')}
          />
        )}
        {!result && status === 'running' && (
          <Progress label="Loading the kernels and assembling the builds" />
        )}
      </div>
    </Page>
  );
}
