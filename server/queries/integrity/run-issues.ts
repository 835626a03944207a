import type { Issue } from '../../../shared/api/integrity.ts';
import { getOrAdd } from '../../../shared/base/collections.ts';
import type { CheckContext, SnapshotObject } from '../../../shared/model/format.ts';
import type { Run } from '../../../shared/model/run.ts';
import type { Project } from '../../store/store.ts';
import { inSlices } from '../../system/slices.ts';
import { issue } from './issue.ts';

/** Checks runs against the files as they are now. Each snapshot is looked at once, so use it for one pass only. */
function runChecker(project: Project): (run: Run) => Issue[] {
  const { location, folderProblems, files, snapshots } = project;
  const hasUnreadLedger =
    location.format.streams(location).some((stream) => stream.holdsRuns && folderProblems.has(stream.folder)) ||
    files.some((file) => file.stream.holdsRuns && file.problem);
  const objects = new Map<string, SnapshotObject>();
  const context: CheckContext = {
    decisionsWithId: (id) => project.decisionsById.get(id) ?? [],
    snapshotObject: (hash) => getOrAdd(objects, hash, () => snapshots.check(hash)),
    mayBeInUnreadRecord: (run) => hasUnreadLedger || project.runsWithUnreadRecord.has(run),
  };
  return (run) =>
    run.format.checkRun(run, context).map((found) => {
      const { file, line } = project.placeOf(found.ref);
      return issue(found, file.name, line, run.id);
    });
}

/**
 * The files of a run are written one after another, so a run can look damaged for an instant. Whatever is found is
 * looked for again after reading every file to its end, and only what persists is raised.
 */
export async function persistentIssues(project: Project, runs: readonly Run[]): Promise<Issue[]> {
  await project.glanceAtLogs(runs.filter((run) => run.hasLogArtifact));
  const found = await inSlices(issuesByRun(project, runs));
  const suspects = [...found].filter(([, issues]) => issues.some(({ code }) => !code.startsWith('log_')));
  if (suspects.length > 0) {
    await project.refresh();
    const current = suspects.flatMap(([id]) => project.run(id) ?? []);
    const again = await inSlices(issuesByRun(project, current));
    for (const [id, issues] of suspects) {
      const codes = new Set(issues.map(({ code }) => code));
      found.set(id, again.get(id)?.filter(({ code }) => codes.has(code)) ?? []);
    }
  }
  return [...found.values()].flat();
}

function* issuesByRun(project: Project, runs: Iterable<Run>): Generator<void, Map<string, Issue[]>> {
  const check = runChecker(project);
  const found = new Map<string, Issue[]>();
  let checked = 0;
  for (const run of runs) {
    const issues = check(run);
    if (issues.length > 0) found.set(run.id, issues);
    if (++checked % 64 === 0) yield;
  }
  return found;
}
