import type { Note, Surroundings } from '../../model/format.ts';
import { hasEnded, type Run } from '../../model/run.ts';

/** Limits on what can be known about a run that are nobody's fault, and so are not integrity issues. */
export function notesOn(run: Run, around: Surroundings): Note[] {
  const relocation = 'The evidence was written at another path. Its logs and code were found by name and hash.';
  return [...debugNotes(run, around), ...(around.relocated ? [note('relocated', relocation)] : [])];
}

function debugNotes(run: Run, around: Surroundings): Note[] {
  if (run.standalone) return [note('debug_not_written', 'It ran outside the MCP server, so no steps were recorded.')];
  const { hasSteps } = around;
  const isOlder = around.debugSince !== null && run.startedAt < around.debugSince;
  if (around.lostDebugRecords || (isOlder && hasEnded(run) && !hasSteps)) {
    const which = hasSteps ? 'Some of its debug records were' : 'Its debug records were probably';
    return [note('debug_rotated', `${which} rotated away, so steps may be missing.`)];
  }
  if (!hasSteps && run.status !== 'running') {
    const cause = around.hasDebugFiles ? 'No debug record names it' : 'There are no debug files';
    return [note('debug_absent', `${cause}, so its steps are not known.`)];
  }
  return isOlder && hasEnded(run)
    ? [note('debug_rotated', 'Some of its debug records may have been rotated away.')]
    : [];
}

function note(code: string, message: string): Note {
  return { code, message };
}
