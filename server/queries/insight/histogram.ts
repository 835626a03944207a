import type { Histogram } from '../../../shared/api/insight.ts';
import { partitionPoint } from '../../../shared/base/collections.ts';
import { DAY, HOUR, isoTime, MINUTE, SECOND } from '../../../shared/base/time.ts';
import type { Run } from '../../../shared/model/run.ts';
import { countResults } from './tally.ts';

const BIN_WIDTHS = [
  ...[SECOND, MINUTE].flatMap((unit) => [1, 2, 5, 10, 15, 30].map((count) => count * unit)),
  ...[1, 2, 3, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 7, 14, 28, 91, 364].map((count) => count * DAY),
];

/** Counts runs, ordered by time, in about `most` bins that begin on round times in the zone `zoneOffsetMs` from UTC. */
export function histogramOf(runs: readonly Run[], most: number, zoneOffsetMs: number): Histogram {
  const first = runs.find((run) => run.startedAt > 0)?.startedAt;
  const last = runs.at(-1)?.startedAt;
  if (first === undefined || last === undefined) return { bin_ms: MINUTE, bins: [] };

  const width =
    BIN_WIDTHS.find((candidate) => (last - first) / candidate < most) ?? Math.ceil((last - first) / most / DAY) * DAY;
  const origin = Math.floor((first + zoneOffsetMs) / width) * width - zoneOffsetMs;
  const firstFrom = (time: number): number => partitionPoint(runs, (run) => run.startedAt < Math.max(time, first));
  const bins = Array.from({ length: Math.floor((last - origin) / width) + 1 }, (_, index) => {
    const start = origin + index * width;
    return { start: isoTime(start), counts: countResults(runs.slice(firstFrom(start), firstFrom(start + width))) };
  });
  return { bin_ms: width, bins };
}
