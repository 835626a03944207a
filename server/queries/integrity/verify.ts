import { setTimeout } from 'node:timers/promises';
import type { Issue, IssueGroup, ProjectIntegrity, Verification } from '../../../shared/api/integrity.ts';
import { groupBy } from '../../../shared/base/collections.ts';
import { isoTimeOrNull } from '../../../shared/base/time.ts';
import type { Stream } from '../../../shared/model/format.ts';
import { isDebugStream } from '../../../shared/model/format.ts';
import { evidencePath } from '../../store/locate.ts';
import type { EvidenceFile, Project } from '../../store/store.ts';
import { inSlices } from '../../system/slices.ts';
import { REST } from '../../tail/tailed-file.ts';
import { bundleIssues } from './bundle-issues.ts';
import { fileIssues } from './file-issues.ts';
import { persistentIssues } from './run-issues.ts';

const LISTED_PER_GROUP = 50;

/** Every issue in a project, errors first. */
export async function findIssues(project: Project): Promise<Issue[]> {
  await project.recheck();
  const issues = [
    ...(await inSlices(fileIssues(project))),
    ...(project.location.isBundle ? await inSlices(bundleIssues(project)) : []),
    ...(await persistentIssues(project, [...project.namedRuns()])),
  ];
  return [
    ...issues.filter(({ severity }) => severity === 'error'),
    ...issues.filter(({ severity }) => severity === 'warning'),
  ];
}

/** A command gets one look, so it waits to see whether a file that ends mid-record is still being written. */
export async function waitForRest(project: Project): Promise<void> {
  const unsettled = project.files.filter((file) => file.looksMidWrite);
  const wait = Math.max(0, ...unsettled.map((file) => file.restingSince + REST - Date.now()));
  if (wait > 0) await setTimeout(wait + 10);
}

export function verificationOf(project: Project, issues: Issue[]): Verification {
  const { files, location } = project;
  const sum = (count: (file: EvidenceFile) => number): number => files.reduce((total, file) => total + count(file), 0);
  const recordsIn = (test: (stream: Stream) => boolean): number =>
    sum((file) => (test(file.stream) ? file.records : 0));
  const bySeverity = groupBy(issues, ({ severity }) => severity);
  return {
    artifact_root: evidencePath(location),
    valid: !bySeverity.has('error'),
    checked: {
      records: recordsIn(() => true),
      runs: project.runs.length,
      security_events: sum((file) => file.decisions),
      snapshot_records: recordsIn((stream) => stream.isDurable && !stream.holdsRuns),
      debug_records: recordsIn(isDebugStream),
    },
    issue_counts: Object.fromEntries([...bySeverity].map(([severity, found]) => [severity, found.length])),
    issues,
  };
}

/** The same findings, grouped and cut to what a page can show. */
export function integrityOf(project: Project, issues: Issue[]): ProjectIntegrity {
  const { issues: _, ...verification } = verificationOf(project, issues);
  const groups = [...groupBy(issues, ({ severity, code }) => `${severity} ${code}`).values()].map(
    (found): IssueGroup => {
      const { code, severity } = found[0] as Issue;
      return { code, severity, count: found.length, issues: found.slice(0, LISTED_PER_GROUP) };
    },
  );
  const files = project.files.map(({ name, stream, size, records }) => ({
    file: name,
    stream: stream.name,
    bytes: size,
    records,
  }));
  return {
    ...verification,
    project: project.name,
    groups,
    files: files.sort((a, b) => (a.file < b.file ? -1 : 1)),
    debug_since: isoTimeOrNull(project.debugSince),
  };
}
