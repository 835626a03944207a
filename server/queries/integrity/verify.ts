import { setTimeout } from 'node:timers/promises';
import type { IssueGroup, ProjectIntegrity, Verification } from '../../../shared/api/integrity.ts';
import { groupBy } from '../../../shared/base/collections.ts';
import { isoTimeOrNull } from '../../../shared/base/time.ts';
import type { Say } from '../../../shared/messages/wording.ts';
import type { Stream } from '../../../shared/model/format.ts';
import { isDebugStream } from '../../../shared/model/format.ts';
import type { EvidenceFile, Project } from '../../store/store.ts';
import { evidencePath } from '../../store/store.ts';
import { inSlices } from '../../system/slices.ts';
import { REST } from '../../tail/tailed-file.ts';
import { bundleIssues } from './bundle-issues.ts';
import { lostLogs, withCauses } from './causes.ts';
import { causesIn } from './checked-runs.ts';
import { fileIssues } from './file-issues.ts';
import { type PlacedIssue, viewOfIssue } from './placed-issue.ts';
import { unshownSourceErrors } from './source-errors.ts';

const LISTED_PER_GROUP = 50;
const RUNS_PER_ISSUE = 20;

/**
 * Every issue in a project, errors first. Logs and saved code can change without any record, so those that were read
 * before are looked at again: all of them, or only `most` of each for a question that is asked often.
 */
export async function findIssues(project: Project, most = Infinity): Promise<PlacedIssue[]> {
  await project.recheck();
  await project.glanceAtLogs(project.runs.slice(-most).filter((run) => run.log !== null));
  const ofLogs = lostLogs(project);
  const causes = await causesIn(project, most, ofLogs.length > 0);
  const ofFiles = await inSlices(fileIssues(project));
  const ofBundle = project.location.isBundle ? await inSlices(bundleIssues(project)) : [];
  // The bundle's check of every file has told of the converted line ends, those of its saved code among them.
  const isConverted = ofBundle.some(({ message }) => message.code === 'issue.bundle.line_ends');
  const isToldByBundle = ({ message }: PlacedIssue): boolean => isConverted && message.code === 'issue.code.line_ends';
  const own = withCauses(project.folder, [...ofFiles, ...ofBundle, ...ofLogs], causes).filter(
    (found) => !isToldByBundle(found),
  );
  const issues = own.concat(unshownSourceErrors(project.manifest, own));
  return issues.filter(isError).concat(issues.filter((found) => !isError(found)));
}

const isError = ({ severity }: PlacedIssue): boolean => severity === 'error';

/** A command gets one look, so it waits to see whether a file that ends mid-record is still being written. */
export async function waitForRest(project: Project): Promise<void> {
  const unsettled = project.files.filter((file) => file.looksMidWrite);
  const wait = Math.max(0, ...unsettled.map((file) => file.restingSince + REST - Date.now()));
  if (wait > 0) await setTimeout(wait + 10);
}

export function verificationOf(project: Project, issues: readonly PlacedIssue[], say: Say): Verification {
  return { ...verdictOn(project, issues), issues: issues.map((found) => viewOfIssue(project, found, say)) };
}

function verdictOn(project: Project, issues: readonly PlacedIssue[]): Omit<Verification, 'issues'> {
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
  };
}

/** The verdict on all the issues, and the first of each kind among those `shown`. Only these are worded. */
export function integrityOf(
  project: Project,
  issues: readonly PlacedIssue[],
  say: Say,
  shown = issues,
): ProjectIntegrity {
  const groups = [...groupBy(shown, ({ severity }) => severity).values()]
    .flatMap((alike) => [...groupBy(alike, ({ code }) => code).values()])
    .map((found): IssueGroup => {
      const { code, severity } = found[0] as PlacedIssue;
      const listed = found.slice(0, LISTED_PER_GROUP).map((one) => viewOfIssue(project, one, say, RUNS_PER_ISSUE));
      return { code, severity, count: found.length, issues: listed };
    });
  const files = project.files.map(({ name, stream, size, records }) => ({
    file: name,
    stream: stream.name,
    bytes: size,
    records,
  }));
  return {
    ...verdictOn(project, issues),
    project: project.name,
    groups,
    files: files.sort((a, b) => (a.file < b.file ? -1 : 1)),
    debug_since: isoTimeOrNull(project.debugSince),
  };
}
