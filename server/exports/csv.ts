import { stringify } from 'csv-stringify/sync';
import type { RunSummary } from '../../shared/api/runs.ts';
import { truncate } from '../../shared/text/format.ts';
import { visible } from '../../shared/text/visible.ts';
import { cleanUrls } from './masking/urls.ts';

/** Excel's own limit for a cell is 32,767 characters. */
const CELL_LENGTH = 32_000;

type Cell = string | number | boolean | null | undefined;

/** The names are valid Stata variable names. */
const COLUMNS: Record<string, (run: RunSummary) => Cell> = {
  run_id: (run) => run.run_id,
  project: (run) => run.project,
  tool: (run) => run.tool,
  status: (run) => run.status,
  outcome: (run) => run.outcome,
  result: (run) => run.result,
  return_code: (run) => run.return_code,
  executed: (run) => run.executed,
  started_at: (run) => run.started_at,
  duration_ms: (run) => run.duration_ms,
  source_reference: (run) => run.source_reference,
  source_path: (run) => run.source_path,
  sha256: (run) => run.sha256,
  client: (run) => run.client?.name,
  client_version: (run) => run.client?.version,
  risk_type: (run) => run.risk_type,
  guard_off: (run) => run.guard_off,
  flagged: (run) => run.flagged,
  session_id: (run) => run.session_id,
  turn_id: (run) => run.turn_id,
  error_message: (run) => run.error_message,
};

const READERS = Object.values(COLUMNS);
const FORMAT = { record_delimiter: 'windows', escape_formulas: true } as const;

/** Without the byte order mark, Excel reads the file in the system's old encoding. */
export const CSV_HEADER = stringify([Object.keys(COLUMNS)], { ...FORMAT, bom: true });

export function csvRows(runs: readonly RunSummary[]): string {
  return stringify(
    runs.map((run) => READERS.map((read) => cellOf(read(run)))),
    FORMAT,
  );
}

/** Line breaks are spelt out, because Stata takes every line for a row. */
function cellOf(value: Cell): string | number | null {
  if (typeof value !== 'string') return typeof value === 'boolean' ? Number(value) : (value ?? null);
  // Where the list separator is a semicolon, Excel begins a new cell at each one.
  return truncate(visible(cleanUrls(value.trim())).replace(/;(?=[\s"]{0,16}[=+\-@])/g, ";'"), CELL_LENGTH);
}
