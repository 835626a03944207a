import type { Issue } from '../../../shared/api/integrity.ts';
import { LAYOUT } from '../../../shared/formats/statamcp/layout.ts';
import { problem } from '../../../shared/model/issue.ts';
import { isDebugStream } from '../../../shared/model/vocabulary.ts';
import { plural } from '../../../shared/text/format.ts';
import type { Edition } from '../../store/edition.ts';
import type { IndexedFile, LineProblems } from '../../store/indexed-file.ts';
import { evidencePath } from '../../store/locate.ts';
import type { Project } from '../../store/project.ts';
import type { TailedFile } from '../../tail/tailed-file.ts';
import { issue } from './issue.ts';
import { proofread } from './proofread.ts';

const EMPTY = problem('ledger_empty', 'It has no bytes at all. A sync tool may have left a placeholder in its place.');
const UNFINISHED = problem('line_incomplete', 'The file ends in a piece of a record, as when its writer is killed.');
const COPY = problem('ledger_copy', 'It looks like a conflicted copy made by a sync tool. Its runs are counted once.');
const REWRITTEN = problem('ledger_rewritten', 'It shrank, changed or vanished while it was being watched.');

/** What is wrong with the evidence as a whole, with each file, and with single lines. */
export function* fileIssues(project: Project): Generator<void, Issue[]> {
  const { edition } = project;
  const issues = [
    ...absenceIssues(edition),
    ...[...edition.tailer.folderProblems].map(([name, found]) => issue(found, name)),
    ...[...project.rewritten.values()]
      .filter((file) => !isRestored(edition, file))
      .map(({ name }) => issue(REWRITTEN, name)),
  ];
  for (const file of edition.files) {
    const problems = isDebugStream(file.tailed.stream) ? yield* proofread(edition.folder, file.tailed) : file.problems;
    issues.push(...wholeFileIssues(file), ...lineIssues(file.tailed.name, problems));
  }
  return issues;
}

function absenceIssues({ folder, location, tailer, trail }: Edition): Issue[] {
  if (tailer.folderProblems.has(location.vtCodeFile === null ? LAYOUT.ledgers : '.')) return [];
  if (location.vtCodeFile === null ? !folder.stat('.') : tailer.files.length === 0) {
    const fix = 'Give the folder in which MCP-for-Stata works, or a VT Code audit file.';
    return [issue(problem('artifact_root_missing', `${evidencePath(location)} does not exist. ${fix}`), null)];
  }
  if (location.vtCodeFile !== null || tailer.files.some((file) => file.stream === 'ledger')) return [];
  const missing =
    trail.runs.size > 0
      ? problem('audit_ledgers_missing', 'Other files name runs, but there is no ledger to hold them.')
      : problem('audit_ledgers_missing', 'No tool has been called yet, so there is no ledger.', 'warning');
  return [issue(missing, LAYOUT.ledgers)];
}

/** Sync tools delete a file and write it again. If every byte is back, nothing was lost. */
function isRestored({ folder }: Edition, { name, cursor }: TailedFile): boolean {
  const reading = folder.open(name, (open) => cursor.stillHolds(open));
  return reading.state === 'read' && reading.value;
}

function wholeFileIssues({ tailed, isCopy }: IndexedFile): Issue[] {
  const { name, cursor } = tailed;
  const issues = tailed.problem ? [issue(tailed.problem, name)] : [];
  if (isCopy) issues.push(issue(COPY, name));
  if (tailed.wasLeftMidWrite) {
    issues.push(cursor.unfinished ? issue(UNFINISHED, name, cursor.line) : issue(EMPTY, name));
  }
  return issues;
}

function lineIssues(name: string, { listed, overflow }: LineProblems): Issue[] {
  const rest = overflow && {
    ...overflow,
    message: `${plural(overflow.count, 'further problem')} in this file not listed. One: ${overflow.message}`,
  };
  return [...listed, ...(rest ? [rest] : [])].map((found) => issue(found, name, found.line, found.runId));
}
