import type { ReactNode } from 'react';

/** Strokes on a 16×16 grid. The site's fonts hold Latin only, so symbols are drawn. */
const PATHS = {
  check: 'M3 8.5l3.2 3.2L13 4.8',
  cross: 'M4 4l8 8M12 4l-8 8',
  link: 'M6.5 9.5l3-3M7 4.5l1.3-1.3a3.2 3.2 0 014.5 4.5L11.5 9M9 11.5l-1.3 1.3a3.2 3.2 0 01-4.5-4.5L4.5 7',
  download: 'M8 2v8M4.5 6.8L8 10.3l3.5-3.5M2.5 13.5h11',
  upload: 'M8 10.5v-8M4.5 5.7L8 2.2l3.5 3.5M2.5 13.5h11',
  dice: 'M4 2h8a2 2 0 012 2v8a2 2 0 01-2 2H4a2 2 0 01-2-2V4a2 2 0 012-2zM5.2 5.2h.2M7.9 8h.2M10.6 10.8h.2',
  play: 'M4.5 2.8v10.4L13 8z',
  pause: 'M5 3v10M11 3v10',
  previous: 'M10 3L5 8l5 5',
  next: 'M6 3l5 5-5 5',
  first: 'M12 3L7 8l5 5M4 3v10',
  last: 'M4 3l5 5-5 5M12 3v10',
  again: 'M2.8 8a5.2 5.2 0 101.7-3.8L2.5 6M2.5 2.5V6H6',
  expand: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  embed: 'M5 4.5L1.5 8 5 11.5M11 4.5L14.5 8 11 11.5M9.2 3L6.8 13',
  sun: 'M8 5.3a2.7 2.7 0 100 5.4 2.7 2.7 0 000-5.4zM8 1v1.5M8 13.5V15M1 8h1.5M13.5 8H15M3 3l1 1M12 12l1 1M3 13l1-1M12 4l1-1',
  moon: 'M13.5 9.7A6 6 0 016.3 2.5a6 6 0 107.2 7.2z',
  half: 'M8 2a6 6 0 100 12A6 6 0 008 2v12M9.3 2.5v11M10.6 3v10M11.9 4v8M13 5.5v5',
};

export type IconName = keyof typeof PATHS;

/** Decoration: the control around it must have a name of its own. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg
      viewBox="0 0 16 16"
      width="1em"
      height="1em"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.5"
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: 'none', verticalAlign: '-0.14em' }}
      aria-hidden
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
