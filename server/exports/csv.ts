import type { RunSummary } from '../../shared/api/runs.ts';
import type { Run } from '../../shared/model/run.ts';
import { type CsvColumns, csvHeader, csvRows } from './csv-table.ts';
import { exportedSummary, withoutFreeText } from './exported-run.ts';
import { Mask } from './masking/mask.ts';

/** The names are valid Stata variable names. */
export const RUN_COLUMNS: CsvColumns<RunSummary> = {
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

/** One CSV file of runs, which may be written a part at a time. Paths stay as they were recorded. */
export class RunsCsv {
  readonly header = csvHeader(RUN_COLUMNS);
  readonly #mask = new Mask();

  get credentialsRemoved(): number {
    return this.#mask.credentials;
  }

  summaries(runs: readonly Run[]): RunSummary[] {
    return runs.map((run) => exportedSummary(run, withoutFreeText(run, this.#mask)));
  }

  rows(runs: readonly Run[]): string {
    return csvRows(RUN_COLUMNS, this.summaries(runs), this.#mask);
  }
}
