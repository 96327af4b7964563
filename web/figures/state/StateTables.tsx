import { memo, useDeferredValue, type ReactNode } from 'react';
import { sheetOf } from './sheets.ts';
import { viewsOf, wordingOf, type StatePicture } from './state-scene.ts';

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

/** The figure for screen readers. It follows a moment later, so that it never delays a frame. */
export function StateTables({ picture }: { picture: StatePicture }): ReactNode {
  return (
    <div className="visually-hidden" style={{ contain: 'strict' }}>
      <Tables picture={useDeferredValue(picture)} />
    </div>
  );
}
