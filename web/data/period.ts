// The period is the part of a query that says when: its `after:` and `before:` terms.
import { MINUTE } from '../../shared/base/time.ts';
import { selectedValues, withValues } from '../../shared/query/edit.ts';

const ENDS = ['after', 'before'] as const;

/** The query with the period of another in place of its own. */
export function withPeriodOf(query: string, other: string): string {
  return ENDS.reduce((edited, end) => {
    const wanted = selectedValues(other, end);
    return String(wanted) === String(selectedValues(edited, end)) ? edited : withValues(edited, end, wanted);
  }, query);
}

export const periodOf = (query: string): string => withPeriodOf('', query);

/** Whether it is counted back from now, as `after:24h` is. */
export function periodAges(query: string): boolean {
  return ENDS.some((end) => selectedValues(query, end).some((value) => !/^\d{4}-/.test(value)));
}

/** A moment as the reader's clock shows it. It names its offset, because the server may be in another zone. */
export function writeMoment(time: number): string {
  const offset = -new Date(time).getTimezoneOffset();
  const hoursAndMinutes = new Date(Math.abs(offset) * MINUTE).toISOString().slice(11, 16);
  const zone = offset === 0 ? 'Z' : `${offset > 0 ? '+' : '-'}${hoursAndMinutes}`;
  return new Date(time + offset * MINUTE).toISOString().replace(/(?:(?::00)?\.000)?Z$/, zone);
}
