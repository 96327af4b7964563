import type { ReactNode } from 'react';
import styles from './DataTable.module.css';

export interface Column<Row> {
  header: ReactNode;
  cell: (row: Row, index: number) => ReactNode;
  /** Numbers line up on the right; code is in the monospace face. */
  kind?: 'text' | 'number' | 'code';
}

interface DataTableProps<Row> {
  caption: string;
  hideCaption?: boolean;
  /** The first column heads its row. */
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  /** Past this height (a CSS length) the rows scroll under the header. */
  maxHeight?: string;
}

/** A table that scrolls inside itself where it is wider than the page. */
export function DataTable<Row>({
  caption,
  hideCaption,
  columns,
  rows,
  maxHeight,
}: DataTableProps<Row>): ReactNode {
  return (
    <div
      role="group"
      aria-label={caption}
      tabIndex={0}
      className={styles.scroller}
      style={{ maxHeight }}
    >
      <table className={styles.table}>
        <caption className={hideCaption ? 'visually-hidden' : undefined}>{caption}</caption>
        <thead>
          <tr>
            {columns.map(({ header, kind }, x) => (
              <th key={x} scope="col" data-kind={kind}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, y) => (
            <tr key={y}>
              {columns.map(({ cell, kind }, x) => {
                const Cell = x === 0 ? 'th' : 'td';
                return (
                  <Cell key={x} scope={x === 0 ? 'row' : undefined} data-kind={kind}>
                    {cell(row, y)}
                  </Cell>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
