import { countTable, type Row, type TableNumber } from '../../../content/crisp/results.ts';

export { coverNetlist } from '../../../content/crisp/covers.ts';

export const studyRows = (table: TableNumber): Row[] => countTable(table);
