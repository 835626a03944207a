import { partitionPoint } from '../base/collections.ts';
import type { Run } from './run.ts';

export type SortKey = Pick<Run, 'id' | 'project' | 'startedAt' | 'durationMs'>;

function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Oldest first. Ids and projects break ties, so that pages are stable. */
export function byTime(a: SortKey, b: SortKey): number {
  return a.startedAt - b.startedAt || compareText(a.id, b.id) || compareText(a.project, b.project);
}

/** Longest first, then runs without a duration. */
export function byLongest(a: SortKey, b: SortKey): number {
  return (b.durationMs ?? -1) - (a.durationMs ?? -1) || byTime(b, a);
}

/** Where `key` is, or would go, among runs ordered by time. */
export function indexInTime(runs: readonly Run[], key: SortKey): number {
  return partitionPoint(runs, (run) => byTime(run, key) < 0);
}

/** Keeps `runs` ordered by time. A run that is already there is left alone. */
export function insertInTime(runs: Run[], run: Run): void {
  const index = indexInTime(runs, run);
  if (runs[index] !== run) runs.splice(index, 0, run);
}
