import type { Count } from '../../shared/api/insight.ts';

/** The latest counts in an earlier order, with new values last, so that a menu never re-sorts under its highlight. */
export function inOrderOf(earlier: readonly Count[], latest: readonly Count[]): Count[] {
  const counts = new Map(earlier.map(({ value }) => [value, 0]));
  for (const { value, count } of latest) counts.set(value, count);
  return [...counts].map(([value, count]) => ({ value, count }));
}
