import { getOrAdd } from '../../../shared/base/collections.ts';
import type { CheckContext, RunIssue, SnapshotObject } from '../../../shared/model/format.ts';
import type { Run } from '../../../shared/model/run.ts';
import type { Project } from '../../store/store.ts';
import { inSlices } from '../../system/slices.ts';
import type { PlacedIssue } from './placed-issue.ts';

export type PlacedRunIssue = PlacedIssue & Pick<RunIssue, 'cause' | 'belongsIn'>;

/** The issues of those runs that have any, by run id. */
export type IssuesByRun = Map<string, PlacedRunIssue[]>;

export interface Known {
  /** The saved code that has been checked. It is added to. */
  readonly objects: Map<string, SnapshotObject>;
  /** The whole folder of logs is lost, which is told once and not for each run. */
  readonly skipsLogs: boolean;
}

/** What is wrong with each of these runs, as the files are now. */
export async function issuesOfRuns(project: Project, runs: readonly Run[]): Promise<IssuesByRun> {
  await project.glanceAtLogs(runs.filter((run) => run.hasLogArtifact));
  return persistentIssues(project, runs, { objects: new Map(), skipsLogs: false });
}

/**
 * The files of a run are written one after another, so a run can look damaged for an instant. Whatever is found is
 * looked for again after reading every file to its end, and only what persists is raised.
 */
export async function persistentIssues(project: Project, runs: readonly Run[], known: Known): Promise<IssuesByRun> {
  const found = await inSlices(check(project, runs, known));
  const suspects: [string, PlacedRunIssue[]][] = [];
  for (const entry of found) if (entry[1].some(({ code }) => !code.startsWith('log_'))) suspects.push(entry);
  if (suspects.length === 0) return found;

  await project.refresh();
  const current = suspects.flatMap(([id]) => project.run(id) ?? []);
  for (const { snapshotSha256 } of current) known.objects.delete(snapshotSha256 ?? '');
  const again = await inSlices(check(project, current, known));
  for (const [id, issues] of suspects) {
    const codes = new Set(issues.map(({ code }) => code));
    found.set(id, again.get(id)?.filter(({ code }) => codes.has(code)) ?? []);
  }
  return found;
}

function* check(project: Project, runs: readonly Run[], known: Known): Generator<void, IssuesByRun> {
  const { objects, skipsLogs } = known;
  const context: CheckContext = {
    decisionsWithId: (id) => project.decisionsById.get(id) ?? [],
    snapshotObject: (hash) => getOrAdd(objects, hash, () => project.snapshots.check(hash)),
    logOf: (run) => (skipsLogs ? null : (run.log ?? project.logs.find(run).lack ?? null)),
    hasUnreadRecord: (run) => project.runsWithUnreadRecord.has(run),
  };
  const found: IssuesByRun = new Map();
  let checked = 0;
  for (const run of runs) {
    const issues = run.format.checkRun(run, context);
    // The files may have been read afresh since the last pause, and a record's number means nothing in the new index.
    if (issues.length > 0 && project.run(run.id) === run) {
      const touched = [run];
      const place = ({ code, severity, message, ref, cause, belongsIn }: RunIssue): PlacedRunIssue => {
        const { file, line } = project.placeOf(ref);
        return { code, severity, message, file: file.name, line, runs: touched, cause, belongsIn };
      };
      found.set(run.id, issues.map(place));
    }
    if (++checked % 256 === 0) yield;
  }
  return found;
}
