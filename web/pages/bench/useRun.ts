import { useEffect, useState } from 'react';
import { latestRuns, runKey, type KeptRun } from '../../../tools/bench/kept-runs.ts';
import type { Results } from '../../../tools/bench/results.ts';
import type { Task } from '../../../tools/bench/task.ts';
import type { JobState } from '../../platform/useJob.ts';
import { keepInPlace, usePlace } from '../../state/address.ts';
import { startRun } from './start-run.ts';

export interface RunState extends Omit<JobState<never, never, never>, 'result' | 'progress'> {
  /** While it runs, and once it is cancelled: the figures so far. */
  readonly results?: Results;
  readonly fraction?: number;
}

const PLACE = 'bench/runs';
/** This tab's runs outlast a visit to another page, and their copy in its place a reload. */
let finished: readonly KeptRun[] = [];

function keep(runs: readonly KeptRun[]): void {
  finished = latestRuns([...runs, ...finished]);
  keepInPlace(PLACE, finished);
}

function useFinished(key: string): Results | undefined {
  const [placed] = usePlace(PLACE, finished);
  useEffect(() => {
    if (placed !== finished) keep(placed);
    else if (finished.length > 0) keepInPlace(PLACE, finished);
  });
  return latestRuns([...finished, ...placed]).find((run) => run.key === key)?.results;
}

type News = Omit<RunState, 'cancel' | 'retry'>;

/** Measures `tasks` at once, unless that has been done. With no tasks, nothing runs. */
export function useRun(tasks: readonly Task[], seconds?: number): RunState {
  const request = JSON.stringify({ tasks, seconds });
  const kept = useFinished(runKey(tasks, seconds));
  // The news of a run that has not finished. It hides a kept one, which only success replaces.
  const [last, setLast] = useState<News & { request: string }>();
  if (last && last.request !== request) setLast(undefined);
  const atRest: News = kept
    ? { status: 'done', results: kept }
    : { status: tasks.length > 0 ? 'running' : 'idle' };
  const news = last?.request === request ? last : atRest;
  const isRunning = news.status === 'running';

  useEffect(() => {
    if (!isRunning) return;
    const controller = new AbortController();
    const { signal } = controller;
    const tell = (news?: News): void => {
      if (!signal.aborted) setLast(news && { ...news, request });
    };
    let hidden = document.hidden;
    document.addEventListener('visibilitychange', () => (hidden ||= document.hidden), { signal });
    const order: { tasks: Task[]; seconds?: number } = JSON.parse(request);
    startRun(order, {
      signal,
      onProgress: ({ fraction, soFar }) =>
        tell({ status: 'running', fraction, results: soFar && { ...soFar, hidden } }),
    }).then(
      (results) => {
        tell(undefined);
        keep([{ key: runKey(order.tasks, order.seconds), results: { ...results, hidden } }]);
      },
      (error) => tell({ status: 'failed', error }),
    );
    return () => controller.abort();
  }, [request, isRunning]);

  return {
    ...news,
    cancel: () => setLast({ ...news, status: 'cancelled', request }),
    retry: () => setLast({ status: 'running', request }),
  };
}
