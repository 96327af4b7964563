import type { ReactNode } from 'react';
import { useSize } from '../../figures/scene/useSize.ts';
import { originHue } from './Bits.tsx';
import styles from './drawing.module.css';

interface DrawingProps {
  /** What it shows, for screen readers. */
  label: string;
  height: number | ((width: number) => number);
  /** Hears where it is pressed. Offer a control for the keyboard too. */
  onPoint?: (x: number, y: number, width: number) => void;
  children: (width: number) => ReactNode;
}

/** An SVG as wide as its figure, in pixels, so that its text keeps its size on a phone. */
export function Drawing({ label, height, onPoint, children }: DrawingProps): ReactNode {
  const [ref, { width }] = useSize();
  const tall = typeof height === 'number' ? height : height(width);
  return (
    <div ref={ref} style={{ height: tall }}>
      {width > 0 && (
        <svg
          className={styles.drawing}
          style={onPoint && { cursor: 'pointer' }}
          {...{ width, height: tall, role: 'img', 'aria-label': label }}
          onClick={({ clientX, clientY, currentTarget }) => {
            const { left, top } = currentTarget.getBoundingClientRect();
            onPoint?.(clientX - left, clientY - top, width);
          }}
        >
          {children(width)}
        </svg>
      )}
    </div>
  );
}

interface TileProps {
  x: number;
  y: number;
  width: number;
  height: number;
  text?: ReactNode;
  /** One of the eight origin colours; without one, the colour of the `data-role` around it. */
  origin?: number;
  look?: 'strong' | 'faint';
}

/** A box with a short text in its middle. */
export function Tile({ x, y, width, height, text, origin, look }: TileProps): ReactNode {
  return (
    <g
      className={styles.tile}
      data-look={look}
      style={origin === undefined ? undefined : originHue(origin)}
    >
      <rect {...{ x, y, width, height }} rx={3} />
      <text x={x + width / 2} y={y + height / 2} style={{ fontSize: Math.min(13, width * 0.58) }}>
        {text}
      </text>
    </g>
  );
}

type Point = readonly [x: number, y: number];

/** A wire that leaves downwards and arrives downwards. */
export function Wire(props: {
  from: Point;
  to: Point;
  origin?: number;
  faint?: boolean;
}): ReactNode {
  const { from, to, origin, faint } = props;
  const middle = (from[1] + to[1]) / 2;
  return (
    <path
      className={faint ? styles.wire : styles.strongWire}
      style={origin === undefined ? undefined : originHue(origin)}
      d={`M${from}C${from[0]},${middle} ${to[0]},${middle} ${to}`}
    />
  );
}

export function Label({
  x = 0,
  y,
  children,
}: {
  x?: number;
  y: number;
  children: ReactNode;
}): ReactNode {
  return (
    <text className={styles.name} {...{ x, y }}>
      {children}
    </text>
  );
}
