import type { Histogram, ResultCounts } from '../../shared/api/insight.ts';
import { DAY, MINUTE } from '../../shared/base/time.ts';
import { list, message } from '../../shared/messages/message.ts';
import { RESULTS } from '../../shared/model/vocabulary.ts';
import { selectedValues, withValues } from '../../shared/query/edit.ts';
import { formatTime, zoneName } from '../../shared/text/format.ts';
import { writeMoment } from '../data/period.ts';
import type { Answer } from '../data/queries.ts';
import { say } from '../ui/say.ts';

export type Bins = Answer<Histogram>;

export const totalOf = (counts: ResultCounts): number => RESULTS.reduce((sum, result) => sum + counts[result], 0);

const startOf = ({ bins, bin_ms }: Bins, index: number): number => Date.parse(bins[0]?.start ?? '') + index * bin_ms;

function timeOf(histogram: Bins, index: number, unit = histogram.bin_ms): string {
  return formatTime(startOf(histogram, index)).slice(0, unit >= DAY ? 10 : unit >= MINUTE ? 16 : 19);
}

/** The outermost bars may reach past the query's own period, so there the query keeps the limit that it had. */
export function queryOfBins(histogram: Bins, first: number, last: number): string {
  const limit = (query: string, key: string, index: number, isOutermost: boolean): string =>
    isOutermost && selectedValues(query, key).length > 0
      ? query
      : withValues(query, key, [writeMoment(startOf(histogram, index))]);
  const { query, bins } = histogram;
  return limit(limit(query, 'after', first, first === 0), 'before', last + 1, last === bins.length - 1);
}

export function describeBin(histogram: Bins, index: number): string {
  const parts = RESULTS.flatMap((result) => {
    const count = histogram.bins[index]?.counts[result];
    return count ? message('histogram.part', { count, result: message(`result.${result}`) }) : [];
  });
  const time = timeOf(histogram, index);
  return parts.length > 0 ? say('histogram.bar', { time, counts: list(parts) }) : say('histogram.emptyBar', { time });
}

export function axisEnds(histogram: Bins): string[] {
  const { bins, bin_ms } = histogram;
  if (bins.length === 0) return [];
  const unit = bins.length * bin_ms > 7 * DAY ? DAY : bin_ms;
  const end = timeOf(histogram, unit >= DAY ? bins.length - 1 : bins.length, unit);
  return [timeOf(histogram, 0, unit), `${end} ${zoneName(startOf(histogram, bins.length))}`];
}

/** A round number at or above the tallest bar, so that most new runs leave the scale as it is. */
export function axisTop({ bins }: Bins): number {
  const tallest = Math.max(1, ...bins.map(({ counts }) => totalOf(counts)));
  const step = Math.ceil(10 ** Math.floor(Math.log10(tallest)) / 2);
  return Math.ceil(tallest / step) * step;
}
