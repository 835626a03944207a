import { message } from '../../../shared/messages/message.ts';
import { isDebugStream } from '../../../shared/model/format.ts';
import { issue } from '../../../shared/model/issue.ts';
import { fileName } from '../../../shared/text/paths.ts';
import { type EvidenceFile, evidencePath, type Project } from '../../store/store.ts';
import type { LineIssues } from '../../tail/line-issues.ts';
import { checkDebugLines } from './debug-lines.ts';
import { type PlacedIssue, placed } from './placed-issue.ts';

const EMPTY = issue('ledger_empty', message('issue.ledger.empty'));
const UNFINISHED = issue('line_incomplete', message('issue.file.unfinished'));
const REWRITTEN = issue('ledger_rewritten', message('issue.ledger.rewritten'));
const LEDGERS_GONE = issue('audit_ledgers_missing', message('issue.ledgers.gone'));
const NOT_YET_CALLED = issue('audit_ledgers_missing', message('issue.ledgers.unwritten'), 'warning');

/** What is wrong with the evidence as a whole, with each file, and with single lines. */
export function* fileIssues(project: Project): Generator<void, PlacedIssue[]> {
  const root = project.folder.look('.');
  if (root.state === 'refused') {
    const said = message('issue.file.named', { file: evidencePath(project.location), cause: root.issue.message });
    return [placed(issue(root.issue.code, said), null)];
  }
  const absence = absenceIssue(project);
  if (absence?.code === 'artifact_root_missing') return [absence];
  const issues = [
    ...[...project.folderIssues].map(([name, found]) => placed(found, name)),
    ...project.rewritten.map((name) => placed(REWRITTEN, name)),
  ];
  if (absence && project.rewritten.length === 0) issues.unshift(absence);
  for (const file of project.files) {
    const ofLines = isDebugStream(file.stream) ? yield* checkDebugLines(project.folder, file) : file.issues;
    issues.push(...wholeFileIssues(project, file), ...lineIssues(project, file.name, ofLines));
  }
  return issues;
}

function absenceIssue(project: Project): PlacedIssue | null {
  const { folder, location, files, folderIssues } = project;
  const ledgers = location.format.streams(location).find((stream) => stream.holdsRuns)?.folder ?? '.';
  if (folderIssues.has(ledgers) || files.some((file) => file.stream.holdsRuns)) return null;
  if (location.whyAbsent && !project.found) return placed(location.whyAbsent, null);
  if (location.file !== null || !folder.stat('.')) {
    const said = project.rewritten.length > 0 ? 'issue.root.deleted' : 'issue.root.absent';
    return placed(issue('artifact_root_missing', message(said, { path: evidencePath(location) })), null);
  }
  return placed(project.hasLostRuns ? LEDGERS_GONE : NOT_YET_CALLED, ledgers);
}

function wholeFileIssues({ files }: Project, file: EvidenceFile): PlacedIssue[] {
  const { name, cursor, copyOf } = file;
  const issues = file.issue ? [placed(file.issue, name)] : [];
  if (copyOf !== null && files.some((other) => fileName(other.name) === copyOf))
    issues.push(placed(issue('ledger_copy', message('issue.ledger.copy', { original: copyOf })), name));
  if (file.wasLeftMidWrite)
    issues.push(cursor.unfinished ? placed(UNFINISHED, name, cursor.line) : placed(EMPTY, name));
  return issues;
}

function lineIssues(project: Project, name: string, { listed, overflow }: LineIssues): PlacedIssue[] {
  const rest = overflow && {
    ...overflow,
    message: message('issue.file.further', { count: overflow.count, example: overflow.message }),
  };
  return [...listed, ...(rest ? [rest] : [])].map((found) => {
    const run = found.runId === null ? undefined : project.run(found.runId);
    return placed(found, name, found.line, run && [run]);
  });
}
