import type { RunEstimate } from '../../shared/api/estimates.ts';
import type { Coefficient } from '../../shared/stata/facts/work.ts';
import { type CsvColumns, csvHeader, csvRows, fieldsOf } from './csv-table.ts';

interface Row {
  readonly table: RunEstimate;
  /** Its place among its run's tables, from 1. */
  readonly number: number;
  readonly row: Coefficient;
}

const ofTable = ({ table }: Row): RunEstimate => table;
const ofRow = ({ row }: Row): Coefficient => row;

const COLUMNS: CsvColumns<Row> = {
  ...fieldsOf(ofTable, 'run_id', 'project', 'started_at', 'source_path'),
  table: ({ number }) => number,
  ...fieldsOf(ofTable, 'kind', 'part', 'command', 'specification', 'depvar', 'depvar_name', 'n'),
  ...fieldsOf(ofRow, 'equation', 'name', 'term', 'b', 'se', 'statistic', 'p', 'ci_low', 'ci_high', 'note', 'ancillary'),
  ...fieldsOf(ofTable, 'ratio', 'level', 'errors', 'clustered_by', 'clusters', 'r2', 'not_converged', 'log_line'),
  code_line: ({ table }) => table.code_lines?.[0],
};

/** A row a coefficient. `runs` gives each run's tables together. */
export async function* estimatesCsv(runs: AsyncIterable<readonly RunEstimate[]>): AsyncGenerator<string> {
  yield csvHeader(COLUMNS);
  for await (const tables of runs) {
    yield csvRows(
      COLUMNS,
      tables.flatMap((table, at) => table.coefficients.map((row) => ({ table, number: at + 1, row }))),
    );
  }
}
