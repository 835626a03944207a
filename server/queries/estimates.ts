import type { RunEstimate, WorkCoverage } from '../../shared/api/estimates.ts';
import { groupBy } from '../../shared/base/collections.ts';
import { isoTimeOrNull } from '../../shared/base/time.ts';
import { hasLog, type Run } from '../../shared/model/run.ts';
import { whyUnseen } from '../../shared/model/unseen.ts';
import type { Workspace } from '../store/store.ts';
import { selectRuns } from './select.ts';
import { workOf } from './work.ts';

/** The runs that match and printed a table, oldest first, and what could not be seen among all that match. */
export async function runsWithTables(
  workspace: Workspace,
  query: string,
): Promise<{ runs: Run[]; coverage: WorkCoverage }> {
  const matching = (await selectRuns(workspace, query)).filter(hasLog);
  await workspace.readLogs(matching);
  return { runs: matching.filter(({ work }) => work?.tables.length), coverage: workCoverageOf(matching) };
}

export function workCoverageOf(runs: readonly Run[]): WorkCoverage {
  const sum = (key: 'quietModels' | 'unreadTables'): number =>
    runs.reduce((all, { work }) => all + (work?.[key] ?? 0), 0);
  return {
    runs: runs.filter(hasLog).length,
    unseen: [...groupBy(runs, whyUnseen)].map(([reason, { length: count }]) => ({ reason, count })),
    quiet_models: sum('quietModels'),
    unread_tables: sum('unreadTables'),
  };
}

/** Each run's tables, read from its log as they are asked for. A run whose log is gone by then is added to `coverage`. */
export async function* estimatesOf(
  workspace: Workspace,
  runs: Iterable<Run>,
  coverage: WorkCoverage,
): AsyncGenerator<RunEstimate[]> {
  for (const run of runs) {
    const work = await workOf(workspace.project(run.project), run);
    if (work === null) {
      countAsOverwritten(coverage);
      continue;
    }
    const { id: run_id, project, source } = run;
    const about = { run_id, project, started_at: isoTimeOrNull(run.startedAt), source_path: source?.path ?? null };
    yield work.estimates.map((estimate) => ({ ...about, ...estimate, seen_earlier: work.seen_earlier }));
  }
}

function countAsOverwritten({ unseen }: WorkCoverage): void {
  const counted = unseen.find(({ reason }) => reason === 'overwritten');
  if (counted) counted.count++;
  else unseen.push({ reason: 'overwritten', count: 1 });
}
