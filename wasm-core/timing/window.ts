/** One worker's part in a measurement of several: the work that it does in a window of wall time. */
import { sampleAll, type Candidate } from './harness.ts';

/** In milliseconds of `Date.now()`, the one clock that threads have in common without sharing memory. */
export interface TimeWindow {
  readonly from: number;
  readonly to: number;
}

export interface Share {
  /** The candidate's units that were done within the window. */
  readonly units: number;
  /** It was not yet at work when the window opened, so the others had the machine without it. */
  readonly isLate: boolean;
}

/** Goes to work at once, and holds the thread until the window has closed. */
export type Shift = (window: TimeWindow) => Share;

const WARM_UP_SECONDS = 0.1;
/** Long enough that looking at the clock costs next to nothing. */
const STRETCH_MS = 0.2;

/** The part of a stretch of work that lies in the window. Most are shorter than a step of the clock. */
function partWithin({ from, to }: TimeWindow, start: number, end: number): number {
  if (end <= start) return Number(start >= from);
  return Math.max(0, Math.min(end, to) - Math.max(start, from)) / (end - start);
}

/** The candidate's runs must be synchronous. It looks at the clock after every `times` of them. */
export function shiftOf(candidate: Candidate, times: number, now = Date.now): Shift {
  return (window) => {
    candidate.prepare?.();
    let start = now();
    const isLate = start >= window.from;
    let stretches = 0;
    while (start < window.to) {
      void candidate.run(times);
      const end = now();
      stretches += partWithin(window, start, end);
      start = end;
    }
    return { units: stretches * times * candidate.units, isLate };
  };
}

/** Checks the candidate and warms it up, as the harness does any. */
export async function readyShift(candidate: Candidate): Promise<Shift> {
  const { timings } = await sampleAll([candidate], { seconds: WARM_UP_SECONDS });
  return shiftOf(candidate, Math.ceil((STRETCH_MS * 1e6) / (timings[0].best * candidate.units)));
}
