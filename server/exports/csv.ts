import type { Run } from '../../shared/model/run.ts';
import { FIELDS } from '../../shared/query/fields.ts';
import { type CsvCell, type CsvColumns, csvHeader, csvRows } from './csv-table.ts';
import { exportedSummary, withoutFreeText } from './exported-run.ts';
import { Mask } from './masking/mask.ts';

type Row = Readonly<Record<string, unknown>>;

/** Scripts may read these by position. Any other field that names a column follows them. */
const FIRST_COLUMNS = (
  'run_id project tool status outcome result return_code executed started_at duration_ms source_reference ' +
  'source_path sha256 client client_version risk_type guard_off flagged session_id turn_id error_message'
).split(' ');
const COLUMN_FIELDS = Object.values(FIELDS).flatMap(({ column, values }) =>
  column && values ? { column, values } : [],
);

/** A cell is that of the field which names the column, or else the summary's field of that name. */
export const RUN_COLUMNS: CsvColumns<Row> = Object.fromEntries(
  [...FIRST_COLUMNS, ...COLUMN_FIELDS.map(({ column }) => column)].map((name) => [
    name,
    (row: Row) => row[name] as CsvCell,
  ]),
);

/** One CSV file of runs, which may be written a part at a time. Paths stay as they were recorded. */
export class RunsCsv {
  readonly header = csvHeader(RUN_COLUMNS);
  readonly #mask = new Mask();

  get credentialsRemoved(): number {
    return this.#mask.credentials;
  }

  cells(runs: readonly Run[]): Row[] {
    return runs.map((run) => {
      const mask = withoutFreeText(run, this.#mask);
      const summary = exportedSummary(run, mask);
      const row: Record<string, unknown> = Object.assign(summary, { client_version: summary.client?.version });
      for (const { column, values } of COLUMN_FIELDS) row[column] = mask([values(run) ?? []].flat().join(' '));
      return row;
    });
  }

  rows(runs: readonly Run[]): string {
    return csvRows(RUN_COLUMNS, this.cells(runs), this.#mask);
  }
}
