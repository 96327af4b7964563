/** What a set of samples comes to. */

/** Nanoseconds for one unit of a candidate's work: a byte, unless the candidate says otherwise. */
export interface Timing {
  /** Other work on the machine can only add time, so this is the figure that repeats. */
  readonly best: number;
  readonly median: number;
  /** The width of the middle half of the samples, as a fraction of the median. */
  readonly spread: number;
  readonly samples: number;
}

/** The value that a fraction `q` of the values lie below, interpolated between its neighbours. */
export function quantile(values: readonly number[], q: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const at = q * (sorted.length - 1);
  const below = sorted[Math.floor(at)];
  return below + (sorted[Math.ceil(at)] - below) * (at % 1);
}

export function summarize(samples: readonly number[]): Timing {
  const [best, low, median, high] = [0, 0.25, 0.5, 0.75].map((q) => quantile(samples, q));
  return { best, median, spread: (high - low) / median, samples: samples.length };
}

/**
 * A run is noisy when half its candidates have a median 15 % above their best, as when a neighbour
 * shares the core; or when a quarter have a spread above 25 %, as when the thread is interrupted.
 */
export function isNoisy(timings: readonly Timing[]): boolean {
  const ratios = timings.map(({ best, median }) => median / best);
  const spreads = timings.map(({ spread }) => spread);
  return quantile(ratios, 0.5) > 1.15 || quantile(spreads, 0.75) > 0.25;
}

export function megabytesPerSecond(nanosecondsPerByte: number): number {
  return 1000 / nanosecondsPerByte;
}
