import { groupBy } from '../../../shared/base/collections.ts';
import { type Run, ranSha256 } from '../../../shared/model/run.ts';

/** What attempts with the same code have in common. */
export function codeKey(run: Run): string {
  return `${ranSha256(run)} ${run.source?.path}`;
}

/** For each of these runs that printed a table, all the attempts with its code. */
export function attemptsWithCodeOf(runs: readonly Run[], all: readonly Run[]): Run[][] {
  const hashes = new Set(runs.filter(({ work }) => work?.tables.length).map(ranSha256));
  return hashes.size === 0
    ? []
    : [...groupBy(all, (run) => (hashes.has(ranSha256(run)) ? codeKey(run) : null)).values()];
}

/**
 * For each attempt of one and the same code, the attempt whose numbers it contradicts. Each table is held against
 * its latest printing, so an attempt that stopped early hides nothing, and a repeat of the new numbers is no news.
 */
export function contradictionsAmong(attempts: readonly Run[]): Map<Run, Run> {
  const latest: { readonly hash: number; readonly run: Run }[] = [];
  const contradictions = new Map<Run, Run>();
  for (const run of attempts) {
    for (const [at, hash] of (run.work?.tables ?? []).entries()) {
      const before = latest[at];
      if (before && before.hash !== hash && !contradictions.has(run)) contradictions.set(run, before.run);
      latest[at] = { hash, run };
    }
  }
  return contradictions;
}
