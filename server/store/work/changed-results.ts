import type { Run } from '../../../shared/model/run.ts';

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
