import type { Run } from '../../../shared/model/run.ts';
import { isInput } from '../../../shared/model/work-index.ts';
import type { FileUse } from '../../../shared/stata/facts/work.ts';
import type { UnseenRuns } from './unseen-runs.ts';

/**
 * Which runs replaced a file as an input: one that was read first, and that no run had made.
 * `users` read or wrote it, oldest first.
 */
export function overwritesOf(path: string, users: readonly Run[], unseen: UnseenRuns): Map<Run, FileUse> {
  if (FOR_PEOPLE.test(path)) return new Map();
  const uses = users.map((run) => {
    const read = run.work?.read.find((use) => use.path === path);
    const write = run.work?.wrote.find((use) => use.path === path);
    return { run, write, readsFirst: read !== undefined && isInput(read, write) };
  });
  // An unseen attempt of a do-file that makes the file may well have made it.
  let madeAt = uses.reduce(
    (at, use) => (use.write && !use.readsFirst ? Math.min(at, unseen.firstAttemptLike(use.run)) : at),
    Infinity,
  );
  let wasRead = false;
  const overwrites = new Map<Run, FileUse>();
  for (const { run, write, readsFirst } of uses) {
    if (madeAt < run.startedAt) break;
    // A do-file that merely writes it again is replacing its own output.
    const isAnInput = readsFirst || (wasRead && overwrites.size === 0);
    if (write && write.replaced !== false && isAnInput && !unseen.mayHaveMade(path, run.startedAt))
      overwrites.set(run, write);
    else if (write) madeAt = -Infinity;
    wasRead ||= readsFirst;
  }
  return overwrites;
}

/** What a do-file reads as an input is never one of these. */
const FOR_PEOPLE = /\.(?:tex|rtf|docx?|html?|pdf|png|jpg|svg|eps|emf|gph)$/i;

export function mayHaveOverwritten({ work }: Run): boolean {
  return work?.wrote.some(({ path, replaced }) => replaced !== false && !FOR_PEOPLE.test(path)) ?? false;
}
