import type { ProjectFile } from '../../shared/api/files.ts';
import { type CsvColumns, csvHeader, csvRows } from './csv-table.ts';

const FILE_COLUMNS: CsvColumns<ProjectFile> = {
  project: (file) => file.project,
  path: (file) => file.path,
  state: (file) => file.state,
  kind: (file) => file.kind,
  reason: (file) => file.reason,
  because_of: (file) => file.because_of,
  run_order: (file) => file.run_order,
  in_cycle: (file) => file.in_cycle,
  left_over: (file) => file.left_over,
  outside: (file) => file.outside,
  runs: (file) => file.runs,
  run_id: (file) => file.run_id,
  ran_at: (file) => file.ran_at,
  written_by: (file) => file.written_by?.path,
  written_at_line: (file) => file.written_by?.line,
  modified_at: (file) => file.modified_at,
  bytes: (file) => file.bytes,
};

export function filesCsv(files: readonly ProjectFile[]): string {
  return csvHeader(FILE_COLUMNS) + csvRows(FILE_COLUMNS, files);
}
