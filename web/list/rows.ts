import type { RunSummary } from '../../shared/api/runs.ts';
import { getOrAdd } from '../../shared/base/collections.ts';
import { isProblem } from '../../shared/model/outcome.ts';
import { keyOf } from '../data/address.ts';
import type { HeldList } from '../data/held-list.ts';

export interface ListRow {
  readonly run: RunSummary;
  /** How many calls that read its log are folded under it. */
  readonly reads: number;
  readonly isUnfolded: boolean;
  /** For such a call, the run that it stands under. */
  readonly parent: RunSummary | null;
}

/**
 * Folds each read of a log under the run that wrote it. A read that went wrong keeps its own row, and so does one
 * whose run comes on a later page, so that loading more never takes away a row that is on show.
 */
export function rowsOf(
  pages: HeldList['pages'],
  isUnfolded: (run: RunSummary, reads: RunSummary[]) => boolean,
): ListRow[] {
  const readsOf = new Map<string, RunSummary[]>();
  const listed = new Set<string>();
  const outer: RunSummary[] = [];
  for (const page of pages) {
    for (const run of page) listed.add(keyOf(run));
    for (const run of page) {
      const parent = run.log_of !== null && !isProblem(run) && keyOf({ project: run.project, run_id: run.log_of });
      (parent && listed.has(parent) ? getOrAdd(readsOf, parent, () => []) : outer).push(run);
    }
  }
  return outer.flatMap((run) => {
    const reads = readsOf.get(keyOf(run)) ?? [];
    const row = { run, reads: reads.length, isUnfolded: reads.length > 0 && isUnfolded(run, reads), parent: null };
    return row.isUnfolded
      ? [row, ...reads.map((read) => ({ run: read, reads: 0, isUnfolded: false, parent: run }))]
      : row;
  });
}
