import type { Issue } from '../../../shared/api/integrity.ts';
import { getOrAdd } from '../../../shared/base/collections.ts';
import { LAYOUT } from '../../../shared/formats/statamcp/layout.ts';
import { type CheckContext, checkRun, type SnapshotObject } from '../../../shared/formats/statamcp/run-checks.ts';
import type { Run } from '../../../shared/model/run.ts';
import type { Edition } from '../../store/edition.ts';
import type { Project } from '../../store/project.ts';
import { inSlices } from '../../system/slices.ts';
import { issue } from './issue.ts';

/** Checks runs against the files as they are now. Each snapshot is looked at once, so use it for one pass only. */
function runChecker({ trail, tailer, snapshots, logs }: Edition): (run: Run) => Issue[] {
  const hasUnreadLedger =
    tailer.folderProblems.has(LAYOUT.ledgers) || tailer.files.some((file) => file.stream === 'ledger' && file.problem);
  const objects = new Map<string, SnapshotObject>();
  const context: CheckContext = {
    decisionsWithId: (id) => trail.decisionsById.get(id) ?? [],
    snapshotObject: (hash) => getOrAdd(objects, hash, () => snapshots.check(hash)),
    mayBeInUnreadRecord: (run) => hasUnreadLedger || trail.runsWithUnreadRecord.has(run),
  };
  return (run) => {
    if (run.hasLogArtifact) logs.resolve(run);
    return checkRun(run, context).map((found) =>
      issue(found, trail.fileOf(found.ref).tailed.name, trail.positions.at(found.ref).line, run.id),
    );
  };
}

/**
 * The files of a run are written one after another, so a run can look damaged for an instant. Whatever is found is
 * looked for again after reading every file to its end, and only what persists is raised.
 */
export async function persistentIssues(project: Project, runs: Iterable<Run>): Promise<Issue[]> {
  const found = await inSlices(issuesByRun(project.edition, runs));
  const suspects = [...found].filter(([, issues]) => issues.some(({ code }) => !code.startsWith('log_')));
  if (suspects.length > 0) {
    await project.refresh();
    const current = suspects.flatMap(([id]) => project.edition.trail.runs.get(id) ?? []);
    const again = await inSlices(issuesByRun(project.edition, current));
    for (const [id, issues] of suspects) {
      const codes = new Set(issues.map(({ code }) => code));
      found.set(id, again.get(id)?.filter(({ code }) => codes.has(code)) ?? []);
    }
  }
  return [...found.values()].flat();
}

function* issuesByRun(edition: Edition, runs: Iterable<Run>): Generator<void, Map<string, Issue[]>> {
  const check = runChecker(edition);
  const found = new Map<string, Issue[]>();
  let checked = 0;
  for (const run of runs) {
    const issues = check(run);
    if (issues.length > 0) found.set(run.id, issues);
    if (++checked % 64 === 0) yield;
  }
  return found;
}
