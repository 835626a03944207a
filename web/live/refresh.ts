import type { Query } from '@tanstack/react-query';
import type { RunSummary } from '../../shared/api/runs.ts';
import { LIMITS } from '../../shared/base/limits.ts';
import { keyOf } from '../data/address.ts';
import { onEncodingChosen } from '../data/encoding.ts';
import { type FirstPage, type Pace, queries, queryClient } from '../data/queries.ts';

export const HELD_LIST = ['held', 'list'] as const;

const paceOf = (query: Query): Pace => query.queryKey[0] as Pace;
const changedIds = new Set<unknown>();

const refreshAtOnce = paced(
  (tookMs) => tookMs,
  () => {
    const ids = new Set(changedIds);
    changedIds.clear();
    return refetch((query) => paceOf(query) === 'instant' || (paceOf(query) === 'run' && ids.has(query.queryKey[1])));
  },
);

/** Totals cost the server a pass over every run, and any run's neighbours may have changed. */
export const refreshTotals = paced(
  (tookMs) => Math.max(1000, 10 * tookMs),
  () => refetch((query) => paceOf(query) === 'totals' || paceOf(query) === 'run'),
);

/** For when events may have been missed. */
export function refreshAll(): void {
  void queryClient.invalidateQueries();
  for (const [, held] of queryClient.getQueriesData<FirstPage>({ queryKey: HELD_LIST })) {
    if (!held) continue;
    const limit = Math.min(LIMITS.pageSize, 2 * held.runs.length);
    const fresh = queryClient.fetchQuery(queries.page(held.selection, { limit }));
    // If it fails, so has the stream, and this is done again once that is back.
    fresh.then(({ runs }) => changeInPlace(runs)).catch(() => {});
  }
}

onEncodingChosen(refreshAll);

function changeInPlace(changed: readonly RunSummary[]): void {
  const latest = new Map(changed.map((run) => [keyOf(run), run]));
  queryClient.setQueriesData<FirstPage>(
    { queryKey: HELD_LIST },
    (held) => held && { ...held, runs: held.runs.map((run) => latest.get(keyOf(run)) ?? run) },
  );
}

export function applyChanges(changed: readonly RunSummary[]): void {
  changeInPlace(changed);
  for (const run of changed) changedIds.add(run.run_id);
  refreshAtOnce();
  refreshTotals();
}

/** An answer already on its way may predate the change, so it is waited for and then asked for again. */
async function refetch(predicate: (query: Query) => boolean): Promise<void> {
  await queryClient.refetchQueries({ predicate, fetchStatus: 'fetching' }, { cancelRefetch: false });
  await queryClient.invalidateQueries({ predicate }, { cancelRefetch: false });
}

/** Works at once when idle. Calls made during the work, or the rest that follows it, become one more round. */
function paced(restAfter: (tookMs: number) => number, work: () => Promise<void>): () => void {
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
