import type { RunView } from '../../shared/api/run-view.ts';
import { groupBy } from '../../shared/base/collections.ts';

export interface ReportedDoFile {
  /** With its project, when the report has several. */
  readonly name: string;
  readonly attempts: number;
  readonly last: RunView;
  /** The last attempt that Stata was given. */
  readonly final: RunView | undefined;
}

/** Given runs oldest first, the do-files among them, in the order of their last attempts. */
export function doFilesOf(runs: readonly RunView[]): ReportedDoFile[] {
  const hasSeveral = new Set(runs.map(({ project }) => project)).size > 1;
  const nameOf = ({ kind, project, source_path }: RunView): string | null =>
    kind === 'do_file' && source_path !== null ? (hasSeveral ? `${project}: ${source_path}` : source_path) : null;
  return [...groupBy(runs, nameOf)]
    .map(([name, attempts]) => ({
      name,
      attempts: attempts.length,
      last: attempts.at(-1) as RunView,
      final: attempts.findLast(({ snapshot }) => snapshot !== null),
    }))
    .sort((a, b) => runs.indexOf(a.last) - runs.indexOf(b.last));
}
