import { firstBy, partitionPoint } from '../../shared/base/collections.ts';
import { parseJsonLine } from '../../shared/base/json-line.ts';
import { Refusal } from '../../shared/messages/refusal.ts';
import { byLongest, byTime, type SortKey } from '../../shared/model/order.ts';
import type { Run } from '../../shared/model/run.ts';
import type { Sort } from '../../shared/model/vocabulary.ts';

/** A cursor holds the sort key of the last run given, so pages stay in step while runs arrive or leave. */
export function pageOf(
  runs: readonly Run[],
  sort: Sort,
  limit: number,
  cursor?: string,
): { page: Run[]; next: string | null } {
  const taken = take(runs, sort, limit + 1, cursor ? readCursor(cursor) : null);
  const last = taken.length > limit ? taken[limit - 1] : undefined;
  return { page: taken.slice(0, limit), next: last ? writeCursor(last) : null };
}

function take(runs: readonly Run[], sort: Sort, count: number, after: SortKey | null): Run[] {
  if (sort === 'longest')
    return firstBy(after ? runs.filter((run) => byLongest(run, after) > 0) : runs, count, byLongest);
  if (sort === 'oldest') {
    const start = after ? partitionPoint(runs, (run) => byTime(run, after) <= 0) : 0;
    return runs.slice(start, start + count);
  }
  const end = after ? partitionPoint(runs, (run) => byTime(run, after) < 0) : runs.length;
  return runs.slice(Math.max(0, end - count), end).reverse();
}

function writeCursor({ startedAt, durationMs, id, project }: SortKey): string {
  return Buffer.from(JSON.stringify([startedAt, durationMs, id, project])).toString('base64url');
}

function readCursor(cursor: string): SortKey {
  const key = parseJsonLine(Buffer.from(cursor, 'base64url').toString());
  const [startedAt, durationMs, id, project]: unknown[] = Array.isArray(key) ? key : [];
  const hasDuration = typeof durationMs === 'number' || durationMs === null;
  if (typeof startedAt === 'number' && hasDuration && typeof id === 'string' && typeof project === 'string') {
    return { startedAt, durationMs, id, project };
  }
  throw new Refusal('usage', 'That cursor was not made by this server. Pass next_cursor back unchanged.');
}
