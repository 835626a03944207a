import type { RunView } from '../../shared/api/run-view.ts';
import { formatTime } from '../../shared/text/format.ts';

/** The first and last day on which any of these runs started, given them oldest first. */
export function daysOf(runs: readonly RunView[]): { from: string; to: string; days: number } | null {
  const days = runs.flatMap(({ started_at }) => (started_at ? formatTime(started_at).slice(0, 10) : []));
  const [from, to] = [days[0], days.at(-1)];
  return from && to ? { from, to, days: new Set(days).size } : null;
}
