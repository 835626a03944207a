import type { IssueView } from '../../../shared/api/integrity.ts';
import { NONE } from '../../../shared/base/collections.ts';
import type { Say } from '../../../shared/messages/wording.ts';
import type { Issue } from '../../../shared/model/issue.ts';
import { isDoFileCall, isListed, NO_RECORD, type Run } from '../../../shared/model/run.ts';
import { recordsOfKind } from '../../../shared/model/run-records.ts';
import type { Project } from '../../store/store.ts';

/** The do-file of a run that no ledger has must be read from disk, so that is done for only so many. */
const MOST_REREAD = 200;

/** An issue, where a reader should look, and the runs that it touches. */
export interface PlacedIssue extends Issue {
  readonly file: string | null;
  readonly line: number | null;
  readonly runs: readonly Run[];
}

export function placed(
  { code, severity, message }: Issue,
  file: string | null,
  line: number | null = null,
  runs: readonly Run[] = NONE,
): PlacedIssue {
  return { code, severity, message, file, line, runs };
}

/** Of the runs that it touches, the newest `mostRuns` are named. */
export function viewOfIssue(project: Project, found: PlacedIssue, say: Say, mostRuns = Infinity): IssueView {
  const { severity, code, file, line, runs } = found;
  return {
    severity,
    code,
    message: say(found.message),
    file,
    line,
    run_id: line === null ? null : (runs[0]?.id ?? null),
    run_count: runs.length,
    run_ids: runs.slice(-mostRuns).map(({ id }) => id),
    openable_run_id: runs.findLast(isListed)?.id ?? null,
    do_files: doFilesOf(project, runs),
  };
}

function doFilesOf(project: Project, runs: readonly Run[]): string[] {
  const files = new Set<string | null | undefined>();
  let reread = 0;
  for (const run of runs) {
    if (isDoFileCall(run) && run.source) files.add(run.source.path);
    else if (!isListed(run) && reread++ < MOST_REREAD) files.add(doFileInOtherRecords(project, run));
  }
  return [...files].flatMap((file) => file || []);
}

function doFileInOtherRecords(project: Project, run: Run): string | null {
  const lines = run.snapshot === NO_RECORD ? [] : project.reread(run, [run.snapshot]).lines;
  const decision = run.decisions?.find(({ tool }) => run.format.kindOf(tool ?? '') === 'do_file');
  const path = recordsOfKind(lines, 'snapshot')[0]?.record.sourcePath ?? decision?.sourcePath;
  return path ? project.recordedFolders.pathOf(path) : null;
}
