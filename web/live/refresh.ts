import type { Query } from '@tanstack/react-query';
import type { RunSummary } from '../../shared/api/runs.ts';
import { sendEncoding } from '../data/client.ts';
import { onEncodingChosen } from '../data/encoding.ts';
import { changeInPlace, refreshHeld } from '../data/held-list.ts';
import { type Freshness, queryClient } from '../data/queries.ts';

const freshnessOf = (query: Query): Freshness => query.queryKey[0] as Freshness;
const changedIds = new Set<unknown>();

const refreshAtOnce = coalesced(
  (tookMs) => tookMs,
  () => {
    const ids = new Set(changedIds);
    changedIds.clear();
    return refetch(
      (query) => freshnessOf(query) === 'instant' || (freshnessOf(query) === 'run' && ids.has(query.queryKey[1])),
    );
  },
);

/** Totals cost the server a pass over every run, and any run's neighbours may have changed. */
export const refreshTotals = coalesced(
  (tookMs) => Math.max(1000, 10 * tookMs),
  () => refetch((query) => freshnessOf(query) === 'totals' || freshnessOf(query) === 'run'),
);

/** For when events may have been missed. */
export function refreshAll(): void {
  void queryClient.invalidateQueries();
  // If it fails, so has the stream, and this is done again once that is back.
  refreshHeld().catch(() => {});
}

onEncodingChosen(() => void sendEncoding().then(refreshAll, refreshAll));

/** For when only the time has changed: runs leave a period that is counted back from now. */
export function refreshCounts(): void {
  refreshAtOnce();
  refreshTotals();
}

/** For when the server is back with other projects. */
export function forgetEvidence(): void {
  void queryClient.resetQueries({ predicate: (query) => freshnessOf(query) !== 'script' });
}

export function applyChanges(changed: readonly RunSummary[]): void {
  changeInPlace(changed);
  for (const run of changed) changedIds.add(run.run_id);
  refreshCounts();
}

/** An answer already on its way may predate the change, so it is waited for and then asked for again. */
async function refetch(predicate: (query: Query) => boolean): Promise<void> {
  await queryClient.refetchQueries({ predicate, fetchStatus: 'fetching' }, { cancelRefetch: false });
  await queryClient.invalidateQueries({ predicate }, { cancelRefetch: false });
}

/** Works at once when idle. Calls made during the work, or the rest that follows it, become one more round. */
function coalesced(restAfter: (tookMs: number) => number, work: () => Promise<void>): () => void {
  let isBusy = false;
  let isWanted = false;
  const run = async (): Promise<void> => {
    isBusy = true;
    while (isWanted) {
      isWanted = false;
      const began = performance.now();
      await work();
      await new Promise((resume) => setTimeout(resume, restAfter(performance.now() - began)));
    }
    isBusy = false;
  };
  return () => {
    isWanted = true;
    if (!isBusy) void run();
  };
}
