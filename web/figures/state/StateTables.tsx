import { memo, useEffect, useState, type ReactNode } from 'react';
import { sheetOf } from './sheets.ts';
import { viewsOf, wordingOf, type StatePicture } from './state-scene.ts';

const SETTLE_MS = 200;

const Tables = memo(function Tables({ picture }: { picture: StatePicture }): ReactNode {
  return viewsOf(picture).map((view) => {
    const sheet = sheetOf(picture.step, view);
    const other = picture.against && sheetOf(picture.against, view);
    const { title, aside, rowName } = wordingOf(picture, view);
    const rows = view === 'blocks' ? Math.min(sheet.rows, picture.blocks ?? Infinity) : sheet.rows;
    return (
      <table key={view}>
        <caption>{title + aside}</caption>
        <thead>
          <tr>
            <th scope="col">{view === 'blocks' ? 'Block' : 'Register'}</th>
            <th scope="col">{sheet.inMemoryOrder ? 'Bytes 0 to 15, in hex' : 'Value, in hex'}</th>
            {other && <th scope="col">With the bit flipped</th>}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: rows }, (_, row) => (
            <tr key={row}>
              <th scope="row">{rowName(row)}</th>
              <td>{sheet.hex(row)}</td>
              {other && <td>{other.hex(row)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    );
  });
});

/** The figure for screen readers. It waits for stepping to pause, as 256 rows would delay a frame. */
export function StateTables({ picture }: { picture: StatePicture }): ReactNode {
  const [settled, setSettled] = useState(picture);
  useEffect(() => {
    const timer = setTimeout(setSettled, SETTLE_MS, picture);
    return () => clearTimeout(timer);
  }, [picture]);
  return (
    <div className="visually-hidden" style={{ contain: 'strict' }}>
      <Tables picture={settled} />
    </div>
  );
}
