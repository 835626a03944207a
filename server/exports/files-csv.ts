import type { ProjectFile } from '../../shared/api/files.ts';
import { type CsvColumns, csvHeader, csvRows, fieldsOf } from './csv-table.ts';

const ofFile = (file: ProjectFile): ProjectFile => file;

const FILE_COLUMNS: CsvColumns<ProjectFile> = {
  ...fieldsOf(ofFile, 'project', 'path', 'state', 'kind', 'reason', 'because_of', 'run_order', 'in_cycle'),
  ...fieldsOf(ofFile, 'left_over', 'outside', 'runs', 'run_id', 'ran_at'),
  written_by: (file) => file.written_by?.path,
  written_at_line: (file) => file.written_by?.line,
  ...fieldsOf(ofFile, 'modified_at', 'bytes'),
};

export function filesCsv(files: readonly ProjectFile[]): string {
  return csvHeader(FILE_COLUMNS) + csvRows(FILE_COLUMNS, files);
}
