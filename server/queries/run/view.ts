import type { Related, RunView } from '../../../shared/api/run-view.ts';
import { isBackup } from '../../../shared/base/rotation.ts';
import { message } from '../../../shared/messages/message.ts';
import type { Say } from '../../../shared/messages/wording.ts';
import { isDebugStream } from '../../../shared/model/format.ts';
import { issue } from '../../../shared/model/issue.ts';
import { isDoFileCall, type RecordRef, type Run, tookSnapshot } from '../../../shared/model/run.ts';
import { recordsOfKind } from '../../../shared/model/run-records.ts';
import type { Project, Rereading, RereadLine } from '../../store/store.ts';
import { type PlacedIssue, placed } from '../integrity/placed-issue.ts';
import { issuesOfRuns } from '../integrity/run-issues.ts';
import { workOf } from '../work.ts';
import type { RunEvidence } from './build-view.ts';
import { buildRunView } from './build-view.ts';
import { relatedRuns } from './related.ts';
import { logOf } from './run-log.ts';

/** A run with everything that joins to it. */
export async function fullView(project: Project, run: Run, say: Say): Promise<RunView> {
  const issues = (await issuesOfRuns(project, [run])).get(run.id) ?? [];
  const current = project.run(run.id) ?? run;
  const holder = project.logs.find(current).holder;
  await project.glanceAtLogs(holder ? [current, holder] : [current]);
  const [related, work] = [await relatedRuns(project, current), await workOf(project, current)];
  return viewOf(project, current, issues, related, say, { work });
}

/** `issues` are those that span the run's records. The issues of single lines are found here. */
export function viewOf(
  project: Project,
  run: Run,
  issues: readonly PlacedIssue[],
  related: Related,
  say: Say,
  { quotesLog = true, work = null }: { quotesLog?: boolean; work?: RunView['work'] } = {},
): RunView {
  const rereading = project.reread(run);
  const lines = withoutCopies(rereading.lines);
  const evidence: RunEvidence = {
    lines,
    foreignDecisions: foreignDecisions(project, run).flatMap(({ owner, ref }) => project.reread(owner, [ref]).lines),
    issues: [
      ...issues,
      ...lines.flatMap(({ file, line, issues }) => issues.map((found) => ({ ...found, file, line }))),
      ...lostRecords(rereading),
    ],
    log: logOf(project, run),
    isMisencoded:
      run.outcome === 'not_started' &&
      isDoFileCall(run) &&
      !tookSnapshot(run) &&
      project.doFiles.isMisencoded(run.source?.reference ?? ''),
    work,
    related,
    surroundings: surroundingsOf(project, rereading),
  };
  return buildRunView(run, evidence, say, quotesLog);
}

/** The decisions that the run's ending names, although they were made for other runs. */
export function foreignDecisions(project: Project, run: Run): { owner: Run; ref: RecordRef }[] {
  return [...new Set(run.decisionIds)].flatMap((id) => {
    const namesakes = project.decisionsById.get(id) ?? [];
    const [first] = namesakes.some(({ runId }) => runId === run.id) ? [] : namesakes;
    const owner = project.run(first?.runId ?? '');
    return first && owner ? { owner, ref: first.ref } : [];
  });
}

function withoutCopies(lines: readonly RereadLine[]): RereadLine[] {
  const originals = new Set(lines.flatMap(({ source, text }) => (source.copyOf ? [] : text)));
  return lines.filter(({ source, text }) => !source.copyOf || !originals.has(text));
}

function lostRecords({ lostIn }: Rereading): PlacedIssue[] {
  return lostIn
    .filter((file) => !isDebugStream(file.stream))
    .map((file) => placed(issue(file.issue?.code ?? 'ledger_rewritten', message('issue.record.lost')), file.name));
}

function surroundingsOf(project: Project, { lines, lostIn }: Rereading): RunEvidence['surroundings'] {
  const debugFiles = project.files.filter(({ stream }) => isDebugStream(stream));
  const recordedRoot = project.recordedFolders.rootOf(recordsOfKind(lines, 'snapshot')[0]?.record.objectPath ?? '');
  // Nothing is rotated away before there is a backup. A bundle holds only the lines of its runs.
  const hasRotated = !project.location.isBundle && debugFiles.some(({ name }) => isBackup(name));
  return {
    debugSince: hasRotated ? project.debugSince : null,
    hasDebugFiles: debugFiles.length > 0,
    lostDebugRecords: lostIn.some((file) => isDebugStream(file.stream)),
    relocated: recordedRoot !== null && !project.recordedFolders.isThisRoot(recordedRoot),
  };
}
