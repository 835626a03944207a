// The rows of the list as they stand on the page. They outlast a visit to another page.
import { skipToken, useQuery } from '@tanstack/react-query';
import type { RunPage, RunSummary } from '../../shared/api/runs.ts';
import { LIMITS } from '../../shared/base/limits.ts';
import { keyOf } from './address.ts';
import { type FirstPage, type ListSelection, queries, queryClient } from './queries.ts';

export interface HeldList {
  readonly selection: ListSelection;
  readonly pages: readonly (readonly RunSummary[])[];
  /** How many runs matched when these were taken. */
  readonly total: number;
  readonly nextCursor: string | null;
  /** The cursor that gave the last page. */
  readonly lastCursor: string;
}

const queryKey = ['held', 'list'];

export const heldList = (): HeldList | undefined => queryClient.getQueryData(queryKey);

export function useHeldList(): HeldList | undefined {
  return useQuery<HeldList>({ queryKey, queryFn: skipToken, gcTime: Infinity }).data;
}

export function hold(list: HeldList): void {
  queryClient.setQueryData(queryKey, list);
}

export function listOfFirstPage({ selection, runs, total, next_cursor }: FirstPage): HeldList {
  return { selection, pages: [runs], total, nextCursor: next_cursor, lastCursor: '' };
}

export function isSameSelection(a: ListSelection, b: ListSelection | undefined): boolean {
  return a.q === b?.q && a.sort === b.sort;
}

export function changeInPlace(changed: readonly RunSummary[]): void {
  const latest = new Map(changed.map((run) => [keyOf(run), run]));
  const list = heldList();
  if (list) hold({ ...list, pages: list.pages.map((runs) => runs.map((run) => latest.get(keyOf(run)) ?? run)) });
}

/** Catches up with changes that were missed. A run that is gone, or no longer matches, must not stay as it was. */
export async function refreshHeld(): Promise<void> {
  const before = heldList();
  if (!before) return;
  const limit = Math.min(LIMITS.pageSize, 2 * before.pages.flat().length + 100);
  const fresh = await queryClient.fetchQuery(queries.page(before.selection, { limit }));
  changeInPlace(fresh.runs);
  const list = heldList();
  if (fresh.next_cursor !== null || !list || !isSameSelection(before.selection, list.selection)) return;
  const gone = new Set(absentFrom(fresh.runs, before.pages.flat()).map(keyOf));
  const pages = list.pages.map((runs) => runs.filter((run) => !gone.has(keyOf(run))));
  hold({ ...list, pages, total: list.total - (list.pages.flat().length - pages.flat().length) });
}

/** Adds the page at a cursor, unless the list has been taken afresh in the meantime. */
export async function appendPage(before: HeldList, cursor: string): Promise<void> {
  const page = await queryClient.fetchQuery(queries.page(before.selection, { cursor }));
  const list = heldList();
  if (!list || !isSameSelection(before.selection, list.selection) || list.nextCursor !== before.nextCursor) return;
  const added = runsAfter(list.pages.flat(), page);
  hold({
    ...list,
    pages: added.length > 0 ? [...list.pages, added] : list.pages,
    total: list.selection.sort === 'oldest' ? page.total : list.total,
    nextCursor: page.next_cursor,
    lastCursor: cursor,
  });
}

/** When the last page is read again, a run that came to match among the rows on show must not join their end. */
function runsAfter(shown: readonly RunSummary[], { runs }: RunPage): RunSummary[] {
  const keys = new Set(shown.map(keyOf));
  return runs.slice(runs.findLastIndex((run) => keys.has(keyOf(run))) + 1);
}

export function absentFrom(shown: readonly RunSummary[], runs: readonly RunSummary[]): RunSummary[] {
  const keys = new Set(shown.map(keyOf));
  return runs.filter((run) => !keys.has(keyOf(run)));
}
