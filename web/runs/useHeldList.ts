import { useInfiniteQuery } from '@tanstack/react-query';
import { useCallback, useLayoutEffect, useMemo } from 'react';
import type { RunPage, RunSummary } from '../../shared/api/runs.ts';
import { keyOf } from '../api/address.ts';
import { getJson } from '../api/client.ts';
import { type FirstPage, queryClient } from '../api/queries.ts';
import { HELD_LIST } from '../live/refresh.ts';

export interface HeldList {
  readonly runs: readonly RunSummary[];
  /** How many new runs wait to be shown. */
  readonly waiting: number;
  showNew(): void;
  /** Resolves to the longer list, or to null when there is no more. */
  loadMore(): Promise<readonly RunSummary[] | null>;
}

const runsIn = (pages: readonly RunPage[]): RunSummary[] => pages.flatMap((page) => page.runs);

/** The rows on show. They follow the live first page, except while held: then they change in place but never move. */
export function useHeldList(firstPage: FirstPage, isHeld: boolean): HeldList {
  const { selection } = firstPage;
  const { data, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: [...HELD_LIST, selection],
    queryFn: ({ pageParam, signal }) => getJson<RunPage>('runs', { ...selection, cursor: pageParam }, signal),
    getNextPageParam: (page) => page.next_cursor,
    initialPageParam: '',
    initialData: { pages: [firstPage as RunPage], pageParams: [''] },
    staleTime: Infinity,
    gcTime: 0,
  });
  const showNew = useCallback(() => {
    queryClient.setQueryData([...HELD_LIST, firstPage.selection], { pages: [firstPage], pageParams: [''] });
  }, [firstPage]);
  useLayoutEffect(() => {
    if (!isHeld) showNew();
  }, [isHeld, showNew]);

  const runs = useMemo(() => runsIn(data.pages), [data]);
  const waiting = useMemo(() => {
    const shown = new Set(runs.slice(0, 2 * firstPage.runs.length).map(keyOf));
    const unseen = firstPage.runs.filter((run) => !shown.has(keyOf(run))).length;
    return unseen < firstPage.runs.length ? unseen : Math.max(unseen, firstPage.total - (data.pages[0]?.total ?? 0));
  }, [runs, firstPage, data]);

  const loadMore = useCallback(async () => {
    if (!hasNextPage) return null;
    const longer = await fetchNextPage({ cancelRefetch: false });
    return longer.isSuccess ? runsIn(longer.data.pages) : null;
  }, [hasNextPage, fetchNextPage]);
  return { runs, waiting: isHeld ? waiting : 0, showNew, loadMore };
}
