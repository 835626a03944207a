import { skipToken, useQuery } from '@tanstack/react-query';
import { useCallback, useLayoutEffect, useMemo } from 'react';
import type { RunPage, RunSummary } from '../../shared/api/runs.ts';
import { keyOf } from '../data/address.ts';
import { type FirstPage, queries, queryClient } from '../data/queries.ts';
import { HELD_LIST } from '../live/refresh.ts';

export interface HeldList {
  readonly runs: readonly RunSummary[];
  /** How many new runs wait to be shown. */
  readonly waiting: number;
  showNew(): void;
  /** Resolves to the longer list, or to null when there is no more. */
  loadMore(): Promise<readonly RunSummary[] | null>;
}

/** The pages so far, and the cursor that gave the last of them. */
type Pages = FirstPage & { readonly lastCursor?: string };

/** The rows on show. They follow the live first page, except while held: then they change in place but never move. */
export function useHeldList(firstPage: FirstPage, isHeld: boolean): HeldList {
  const { selection, total } = firstPage;
  const queryKey = useMemo(() => [...HELD_LIST, selection], [selection]);
  const { data: pages = firstPage } = useQuery<Pages>({
    queryKey,
    queryFn: skipToken,
    initialData: firstPage,
    gcTime: 0,
  });
  const showNew = useCallback(() => void queryClient.setQueryData<Pages>(queryKey, firstPage), [queryKey, firstPage]);
  useLayoutEffect(() => {
    if (!isHeld) showNew();
  }, [isHeld, showNew]);

  // Added at the end, new runs move nothing, so they need not wait.
  const growsAtEnd = selection.sort === 'oldest';
  const loadMore = useCallback(async () => {
    const before = queryClient.getQueryData<Pages>(queryKey);
    const hasGrown = growsAtEnd && total > (before?.runs.length ?? 0);
    const cursor = before?.next_cursor ?? (hasGrown ? (before?.lastCursor ?? '') : null);
    const page =
      cursor === null ? null : await queryClient.fetchQuery(queries.page(selection, { cursor })).catch(() => null);
    if (page === null) return null;
    const append = (now?: Pages): Pages | undefined =>
      now && now.next_cursor === before?.next_cursor ? { ...now, ...joined(now, page), lastCursor: cursor ?? '' } : now;
    return queryClient.setQueryData<Pages>(queryKey, append)?.runs ?? null;
  }, [queryKey, selection, growsAtEnd, total]);

  const waiting = useMemo(() => {
    const unseen = absentFrom(pages.runs, firstPage.runs).length;
    return Math.max(unseen, firstPage.total - pages.total);
  }, [pages, firstPage]);
  return { runs: pages.runs, waiting: isHeld && !growsAtEnd ? waiting : 0, showNew, loadMore };
}

function joined({ runs }: RunPage, page: RunPage): Pick<RunPage, 'runs' | 'next_cursor'> {
  return { runs: [...runs, ...absentFrom(runs, page.runs)], next_cursor: page.next_cursor };
}

function absentFrom(shown: readonly RunSummary[], runs: readonly RunSummary[]): RunSummary[] {
  const keys = new Set(shown.map(keyOf));
  return runs.filter((run) => !keys.has(keyOf(run)));
}
