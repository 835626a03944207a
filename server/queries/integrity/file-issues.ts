import type { Issue } from '../../../shared/api/integrity.ts';
import { isDebugStream } from '../../../shared/model/format.ts';
import { problem } from '../../../shared/model/issue.ts';
import { plural } from '../../../shared/text/format.ts';
import type { LineProblems } from '../../store/indexed-file.ts';
import { evidencePath } from '../../store/locate.ts';
import type { EvidenceFile, Project } from '../../store/store.ts';
import { checkDebugLines } from './debug-lines.ts';
import { issue } from './issue.ts';

const EMPTY = problem('ledger_empty', 'It has no bytes at all. A sync tool may have left a placeholder in its place.');
const UNFINISHED = problem('line_incomplete', 'The file ends in a piece of a record, as when its writer is killed.');
const COPY = problem('ledger_copy', 'It looks like a conflicted copy made by a sync tool. Its runs are counted once.');
const REWRITTEN = problem('ledger_rewritten', 'It shrank, changed or vanished while it was being watched.');

/** What is wrong with the evidence as a whole, with each file, and with single lines. */
export function* fileIssues(project: Project): Generator<void, Issue[]> {
  const issues = [
    ...absenceIssues(project),
    ...[...project.folderProblems].map(([name, found]) => issue(found, name)),
    ...[...project.rewritten.values()]
      .filter((file) => !isRestored(project, file))
      .map(({ name }) => issue(REWRITTEN, name)),
  ];
  for (const file of project.files) {
    const problems = isDebugStream(file.stream) ? yield* checkDebugLines(project.folder, file) : file.problems;
    issues.push(...wholeFileIssues(file), ...lineIssues(file.name, problems));
  }
  return issues;
}

function absenceIssues(project: Project): Issue[] {
  const { folder, location, files, folderProblems } = project;
  const ledgers = location.format.streams(location).find((stream) => stream.holdsRuns)?.folder ?? '.';
  if (folderProblems.has(ledgers) || files.some((file) => file.stream.holdsRuns)) return [];
  if (location.whyAbsent && !project.found) return [issue(location.whyAbsent, null)];
  if (location.file !== null || !folder.stat('.')) {
    const fix = 'Give the folder in which MCP-for-Stata works, or a VT Code audit file.';
    return [issue(problem('artifact_root_missing', `${evidencePath(location)} does not exist. ${fix}`), null)];
  }
  const [named] = project.namedRuns();
  const missing = named
    ? problem('audit_ledgers_missing', 'Other files name runs, but there is no ledger to hold them.')
    : problem('audit_ledgers_missing', 'No tool has been called yet, so there is no ledger.', 'warning');
  return [issue(missing, ledgers)];
}

/** Sync tools delete a file and write it again. If every byte is back, nothing was lost. */
function isRestored({ folder }: Project, { name, cursor }: EvidenceFile): boolean {
  const reading = folder.open(name, (open) => cursor.stillHolds(open));
  return reading.state === 'read' && reading.value;
}

function wholeFileIssues(file: EvidenceFile): Issue[] {
  const { name, cursor, isCopy } = file;
  const issues = file.problem ? [issue(file.problem, name)] : [];
  if (isCopy) issues.push(issue(COPY, name));
  if (file.wasLeftMidWrite) {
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
