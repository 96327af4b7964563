import type { ReactNode } from 'react';
import { headlineOf, isWhole } from '../../../tools/bench/headline.ts';
import { conditionsInWords } from '../../../tools/bench/results.ts';
import { mapReport } from '../../../tools/bench/studies/winner-map.ts';
import type { Report } from '../../../tools/bench/study.ts';
import type { Task } from '../../../tools/bench/task.ts';
import { subjectOf, viewAsCsv } from '../../../tools/bench/view-files.ts';
import { basesOf, VIEWS, type ViewId } from '../../../tools/bench/views.ts';
import { askedInPage } from '../../../tools/bench/worker-counts.ts';
import { LabError } from '../../../model/errors.ts';
import { Chart, TextTable } from '../../charts/Chart.tsx';
import { Basis } from '../../controls/Basis.tsx';
import { Figure } from '../../controls/Figure.tsx';
import { JobFailure } from '../../controls/JobFailure.tsx';
import { MadeFrom } from '../../controls/MadeFrom.tsx';
import { Notice } from '../../controls/Notice.tsx';
import { Answer, Notes } from './Answer.tsx';
import type { Linked } from './bench-link.ts';
import styles from './bench.module.css';
import { CacheFields } from './CacheFields.tsx';
import { drawingOf } from './drawings.ts';
import { MapPoint } from './MapPoint.tsx';
import { Doubts, doubtsOf, RunStatus, SaveButtons } from './RunControls.tsx';
import { SensorTable } from './SensorTable.tsx';
import { ToAllCores } from './ToAllCores.tsx';
import { useRun } from './useRun.ts';

type StudyProps = Linked & { view: ViewId };

function planOf({ view, state }: StudyProps): { tasks: Task[]; refusal?: string } {
  try {
    return { tasks: VIEWS[view].tasks(state) };
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    return { tasks: [], refusal: error.message };
  }
}

/** One question, one sentence of answer, one chart; then what the figures rest on. */
export function StudyView({ view, state: linked, setState }: StudyProps): ReactNode {
  const cores = navigator.hardwareConcurrency;
  const state = { ...linked, cores, workers: askedInPage(linked.workers, cores) };
  const props = { view, state, setState };
  const { tasks, refusal } = planOf(props);
  const run = useRun(tasks, state.seconds);
  const { results, status } = run;
  const question = VIEWS[view].question(state);
  if (refusal) {
    return (
      <>
        <Answer question={question}>There is no answer for these settings.</Answer>
        <Notice title="Nothing to show:">{refusal}.</Notice>
      </>
    );
  }

  const map = view === 'model' && (results || tasks.length === 0) && mapReport(results, state);
  const report: Report | undefined = map || (results && VIEWS[view].report(results, state));
  const fileName = `${view}-${state.cipher}`;
  const headline = headlineOf(status, report);
  const csv = (): string =>
    viewAsCsv(view, state, map ? [map.table, map.data.parameters] : [report!.table], results);
  return (
    <section className="stack" aria-busy={status === 'running' && !report} data-run={status}>
      <MadeFrom fields="all">
        <Answer question={question}>{headline}</Answer>
        <JobFailure job={run} />
        {report ? (
          <Chart
            title={question}
            description={headline}
            subject={subjectOf(view, state, results)}
            warnings={doubtsOf(run).map(({ name, advice }) => `${name}. ${advice}`)}
            notes={report.notes}
            drawing={drawingOf(view, report, { ...props, isDecided: isWhole(status) })}
            table={report.table}
            form={state.form}
            onForm={(form) => setState({ form }, 'replace')}
            fileName={fileName}
            status={
              <>
                {basesOf(view, state).map((kind) => (
                  <Basis key={kind} kind={kind} />
                ))}
                <RunStatus run={run} />
              </>
            }
            actions={<SaveButtons {...{ run, fileName, csv }} />}
          />
        ) : (
          status !== 'failed' && (
            <div className={styles.waiting}>
              <RunStatus run={run} />
            </div>
          )
        )}
        {map && <MapPoint kernels={map.data.kernels} mayRun={isWhole(status)} {...props} />}
        {map && (
          <Figure
            title="The model’s parameters, in cycles"
            caption="t_E encrypts P_E blocks, and t_KS schedules as many keys; t_pack and t_unpack are for one block, t_packKS for one key."
          >
            <TextTable caption="Parameters" table={map.data.parameters} />
          </Figure>
        )}
        {view === 'cloud' && <ToAllCores cipher={state.cipher} />}
        {view === 'cloud' && <SensorTable cipher={state.cipher} sensors={state.sensors} />}
      </MadeFrom>
      {results && VIEWS[view].reads.includes('levels') && <CacheFields run={results} {...props} />}
      {status !== 'running' && results && <Doubts run={run} />}
      {status !== 'running' && report && (
        <Notes notes={[...report.notes, ...(results ? [conditionsInWords(results)] : [])]} />
      )}
    </section>
  );
}
