import { useCallback, useLayoutEffect, useMemo, useState } from 'react';
import {
  absentFrom,
  appendPage,
  type HeldList,
  heldList,
  hold,
  isSameSelection,
  listOfFirstPage,
  useHeldList,
} from '../data/held-list.ts';
import type { FirstPage } from '../data/queries.ts';

export interface Runs {
  readonly pages: HeldList['pages'];
  /** How many new runs wait to be shown. */
  readonly waiting: number;
  /** Fewer runs match now than are on show. */
  readonly hasShrunk: boolean;
  readonly hasFailed: boolean;
  showNew(): void;
  /** Resolves to the longer list, or to null when it has not grown. */
  loadMore(): Promise<HeldList['pages'] | null>;
}

/** The runs on show. They follow the live first page, except while held: then they change in place but never move. */
export function useRuns(firstPage: FirstPage, isHeld: boolean): Runs {
  const { selection, total } = firstPage;
  const latest = useMemo(() => listOfFirstPage(firstPage), [firstPage]);
  const held = useHeldList();
  const isMine = isSameSelection(selection, held?.selection);
  const list = held && isMine && isHeld ? held : latest;
  const showNew = useCallback(() => hold(latest), [latest]);
  useLayoutEffect(() => {
    if (!isHeld || !isMine) showNew();
  }, [isHeld, isMine, showNew]);

  // Added at the end, new runs move nothing, so they need not wait.
  const growsAtEnd = selection.sort === 'oldest';
  const [hasFailed, setFailed] = useState(false);
  const loadMore = useCallback(async () => {
    const before = heldList();
    const cursor = before?.nextCursor ?? (growsAtEnd && total !== before?.total ? before?.lastCursor : undefined);
    if (!before || cursor === undefined) return null;
    await appendPage(before, cursor).then(
      () => setFailed(false),
      () => setFailed(true),
    );
    const pages = heldList()?.pages ?? [];
    return pages.length > before.pages.length ? pages : null;
  }, [growsAtEnd, total]);

  const counts = useMemo(() => {
    const shown = list.pages.flat();
    const unseen = absentFrom(shown, firstPage.runs);
    if (!growsAtEnd) return { waiting: Math.max(unseen.length, total - list.total), hasShrunk: total < list.total };
    const isWhole = list.nextCursor === null;
    return {
      waiting: isWhole ? Math.max(0, list.total - shown.length) : unseen.length,
      hasShrunk: total < shown.length,
    };
  }, [list, firstPage, growsAtEnd, total]);
  return { pages: list.pages, ...counts, hasFailed, showNew, loadMore };
}
