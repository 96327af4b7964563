import { memo, useMemo, type PointerEvent, type ReactNode } from 'react';
import type { LayerRole } from '../../model/ciphers.ts';
import styles from './Timeline.module.css';

export interface Stop {
  readonly role: LayerRole;
  /** Its share of the width. */
  readonly weight: number;
  /** The height of its bar, from 0 to 1. */
  readonly level: number;
  /** Written under the line, from this stop on. */
  readonly label?: string;
  /** A label that a narrow line can do without. */
  readonly minor?: boolean;
}

interface TimelineProps {
  label: string;
  stops: readonly Stop[];
  at: number;
  /** What a screen reader says for the present stop. */
  valueText: string;
  onChange: (at: number) => void;
}

/** Where each stop starts, and the last ends, from 0 to 100. */
function edgesOf(stops: readonly Stop[]): number[] {
  const edges = [0];
  for (const { weight } of stops) edges.push(edges.at(-1)! + weight);
  return edges.map((edge) => (100 * edge) / edges.at(-1)!);
}

const Bars = memo(function Bars({ stops, edges }: { stops: readonly Stop[]; edges: number[] }) {
  const byRole = new Map<LayerRole, string>();
  stops.forEach(({ role, level }, i) => {
    const share = edges[i + 1] - edges[i];
    const width = share - Math.min(0.15, 0.2 * share);
    const bar = `M${edges[i]} 1h${width}v${-Math.max(level, 0.06)}h${-width}z`;
    byRole.set(role, (byRole.get(role) ?? '') + bar);
  });
  return (
    <>
      <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden>
        {[...byRole].map(([role, d]) => (
          <path key={role} d={d} data-role={role} />
        ))}
      </svg>
      {stops.map(
        ({ label, minor }, i) =>
          label && (
            <span
              key={i}
              aria-hidden
              className={styles.label}
              data-minor={minor}
              style={edges[i] > 88 && !minor ? { right: 0 } : { left: `${edges[i]}%` }}
            >
              {label}
            </span>
          ),
      )}
    </>
  );
});

/** A slider whose stops have widths and colours of their own. */
export function Timeline({ label, stops, at, valueText, onChange }: TimelineProps): ReactNode {
  const edges = useMemo(() => edgesOf(stops), [stops]);
  const scrub = (event: PointerEvent<HTMLElement>): void => {
    const line = event.currentTarget;
    if (event.type === 'pointerdown') line.setPointerCapture(event.pointerId);
    else if (!line.hasPointerCapture(event.pointerId)) return;
    const { left, width } = line.getBoundingClientRect();
    const x = (100 * (event.clientX - left)) / width;
    const stop = Math.min(
      stops.length - 1,
      Math.max(
        0,
        edges.findLastIndex((edge) => edge <= x),
      ),
    );
    if (stop !== at) onChange(stop);
  };
  return (
    <div className={styles.timeline} onPointerDown={scrub} onPointerMove={scrub}>
      <input
        type="range"
        className="visually-hidden"
        aria-label={label}
        aria-valuetext={valueText}
        max={stops.length - 1}
        value={at}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <Bars stops={stops} edges={edges} />
      <span className={styles.thumb} style={{ left: `${(edges[at] + edges[at + 1]) / 2}%` }} />
    </div>
  );
}
