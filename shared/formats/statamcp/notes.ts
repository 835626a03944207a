import { message, type PlainCode } from '../../messages/message.ts';
import type { Note, Surroundings } from '../../model/format.ts';
import { hasEnded, type Run } from '../../model/run.ts';

/** Limits on what can be known about a run that are nobody's fault, and so are not integrity issues. */
export function notesOn(run: Run, around: Surroundings): Note[] {
  return [...debugNotes(run, around), ...(around.relocated ? note('relocated', 'note.relocated') : [])];
}

function debugNotes(run: Run, around: Surroundings): Note[] {
  const { hasSteps } = around;
  // Only the server writes steps.
  if (run.standalone)
    return hasSteps ? note('run_by_tool', 'note.run_by_tool') : note('debug_not_written', 'note.standalone');
  const isOlder = around.debugSince !== null && run.startedAt < around.debugSince && hasEnded(run);
  if (around.lostDebugRecords || (isOlder && !hasSteps))
    return note('debug_rotated', hasSteps ? 'note.some_rotated' : 'note.probably_rotated');
  if (!hasSteps && run.status !== 'running')
    return note('debug_absent', around.hasDebugFiles ? 'note.no_debug_record' : 'note.no_debug_files');
  return isOlder ? note('debug_rotated', 'note.perhaps_rotated') : [];
}

function note(code: string, said: PlainCode): Note[] {
  return [{ code, message: message(said) }];
}
