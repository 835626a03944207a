import type { Issue } from '../../../shared/api/integrity.ts';
import type { Limitation, Related, RunLog, RunView } from '../../../shared/api/run-view.ts';
import { logFile } from '../../../shared/formats/statamcp/layout.ts';
import type { Surroundings } from '../../../shared/formats/statamcp/notes.ts';
import { isStataDo, type RecordRef, type Run, tookSnapshot } from '../../../shared/model/run.ts';
import { isDebugStream } from '../../../shared/model/vocabulary.ts';
import type { Edition } from '../../store/edition.ts';
import type { Project } from '../../store/project.ts';
import { rootOfObject } from '../../store/recorded-folders.ts';
import { type Rereading, type RereadLine, reread } from '../../store/reread.ts';
import { persistentIssues } from '../integrity/run-issues.ts';
import { summarize } from '../summary.ts';
import { buildRunView } from './build-view.ts';
import { type Neighbourhood, relatedRuns } from './related.ts';
import { recordsOfKind } from './run-records.ts';

/** A run with everything that joins to it. */
export async function fullView(project: Project, run: Run): Promise<RunView> {
  const issues = await persistentIssues(project, [run]);
  const current = project.resolve(project.edition.trail.runs.get(run.id) ?? run);
  return viewOf(project, current, issues, relatedRuns(current, neighbourhoodOf(project)));
}

export function neighbourhoodOf(project: Project): Neighbourhood {
  return { runs: project.runs, claims: project.edition.trail.list.claims, resolve: project.resolve };
}

/** `issues` are those that span the run's records. The problems of single lines are found here. */
export function viewOf(project: Project, run: Run, issues: readonly Issue[], related: Related): RunView {
  const { edition } = project;
  const rereading = reread(edition, run);
  const lines = withoutCopies(rereading.lines);
  return buildRunView(run, {
    lines,
    foreignDecisions: foreignDecisions(edition, run).flatMap(({ owner, ref }) => reread(edition, owner, [ref]).lines),
    issues: [
      ...issues.map(({ run_id: _, ...limitation }) => limitation),
      ...lines.flatMap(({ file, line, problems }) => problems.map((found) => ({ ...found, file, line }))),
      ...lostRecords(rereading),
    ],
    log: logOf(project, run),
    related,
    surroundings: surroundingsOf(edition, rereading),
  });
}

/** The decisions that the run's ending names, although they were made for other runs. */
export function foreignDecisions({ trail }: Edition, run: Run): { owner: Run; ref: RecordRef }[] {
  return [...new Set(run.decisionIds)].flatMap((id) => {
    const namesakes = trail.decisionsById.get(id) ?? [];
    const [first] = namesakes.some(({ runId }) => runId === run.id) ? [] : namesakes;
    const owner = trail.runs.get(first?.runId ?? '');
    return first && owner ? { owner, ref: first.ref } : [];
  });
}

function withoutCopies(lines: readonly RereadLine[]): RereadLine[] {
  const originals = new Set(lines.flatMap(({ source, text }) => (source.isCopy ? [] : text)));
  return lines.filter(({ source, text }) => !source.isCopy || !originals.has(text));
}

function lostRecords({ lostIn }: Rereading): Limitation[] {
  const message = 'A record of this run could not be read again from where it was.';
  return lostIn
    .filter(({ tailed }) => !isDebugStream(tailed.stream))
    .map(({ tailed }) => ({
      severity: 'error',
      code: tailed.problem?.code ?? 'ledger_rewritten',
      message,
      file: tailed.name,
      line: null,
    }));
}

function logOf({ edition, resolve }: Project, run: Run): RunLog | null {
  if (!isStataDo(run) || !(tookSnapshot(run) || run.hasLogArtifact)) return null;
  const { verdict, name, ends, holder } = edition.logs.find(run);
  const canBeOpened =
    name !== null &&
    (ends !== undefined ||
      verdict.state === 'overwritten' ||
      verdict.state === 'not_replaced' ||
      verdict.state === 'missing');
  const formats =
    canBeOpened && run.status !== 'running' ? (['text', 'smcl'] as const) : ends ? (['text'] as const) : [];
  return {
    name,
    state: verdict.state,
    inferred: name !== null && run.logName === null,
    formats: formats.filter((format) => edition.folder.stat(logFile(name ?? '', format))),
    holder: holder ? summarize(resolve(holder)) : null,
  };
}

function surroundingsOf(edition: Edition, { lines, lostIn }: Rereading): Surroundings {
  const debugFiles = edition.tailer.files.filter(({ stream }) => isDebugStream(stream));
  const recordedRoot = rootOfObject(recordsOfKind(lines, 'snapshot')[0]?.record.objectPath ?? '');
  // Nothing is rotated away before there is a backup. A bundle holds only the lines of its runs.
  const hasRotated = !edition.location.isBundle && debugFiles.some(({ name }) => !name.endsWith('.jsonl'));
  return {
    debugSince: hasRotated ? edition.debugSince : null,
    hasDebugFiles: debugFiles.length > 0,
    lostDebugRecords: lostIn.some(({ tailed }) => isDebugStream(tailed.stream)),
    relocated: recordedRoot !== null && !edition.isThisRoot(recordedRoot),
  };
}
