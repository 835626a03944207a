// Times are milliseconds since the epoch, with the producer's microseconds as the fraction.

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const END_OF_YEAR_9999 = Date.UTC(10_000, 0);
const ISO_TIME =
  /^\d{4}-\d\d-\d\d[T ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|[+-](?:[01]\d|2[0-3]):?(?:[0-5]\d)?)?$/i;
const [MONTH_AT, DAY_AT, HOUR_AT, MINUTE_AT, SECOND_AT, FRACTION_AT] = [5, 8, 11, 14, 17, 20];
const COMPACT_TIME = /^\d{8}T?\d{6}/;

let lastDay = { digits: 0, time: Number.NaN };

/** Consecutive records nearly always share their day, and calendar arithmetic is the slow part of reading a time. */
function startOfDay(text: string): number {
  const digits =
    ((pairAt(text, 0) * 100 + pairAt(text, 2)) * 100 + pairAt(text, MONTH_AT)) * 100 + pairAt(text, DAY_AT);
  if (digits !== lastDay.digits) {
    const date = text.slice(0, HOUR_AT - 1);
    const time = Date.parse(date);
    const exists = !Number.isNaN(time) && new Date(time).toISOString().startsWith(date);
    lastDay = { digits, time: exists ? time : Number.NaN };
  }
  return lastDay.time;
}

/**
 * Reads an ISO 8601 time, to the microsecond, which `Date.parse` would drop. One without an offset is UTC, the only
 * zone the producer writes. Every record has one, so its parts are read in place and not cut out.
 */
export function parseTime(value: unknown): number | null {
  if (typeof value !== 'string' || !ISO_TIME.test(value)) return null;
  const minute = startOfDay(value) + pairAt(value, HOUR_AT) * HOUR + pairAt(value, MINUTE_AT) * MINUTE;
  let digits = pairAt(value, SECOND_AT);
  let scale = 1;
  let end = FRACTION_AT - 1;
  if (value[end] === '.') {
    for (end++; digitAt(value, end) >= 0; end++) {
      if (scale >= 1e12) continue;
      digits = digits * 10 + digitAt(value, end);
      scale *= 10;
    }
  }
  const hasOffset = end + 1 < value.length;
  const offsetMinutes = value.length - end >= '+hhmm'.length ? pairAt(value, value.length - 2) : 0;
  const offset = hasOffset ? pairAt(value, end + 1) * HOUR + offsetMinutes * MINUTE : 0;
  return asTime(minute + (value[end] === '-' ? offset : -offset) + (digits / scale) * SECOND);
}

/** Negative for anything but a digit. */
function digitAt(text: string, at: number): number {
  const digit = at < text.length ? text.charCodeAt(at) - '0'.charCodeAt(0) : -1;
  return digit <= 9 ? digit : -1;
}

function pairAt(text: string, at: number): number {
  return digitAt(text, at) * 10 + digitAt(text, at + 1);
}

export function asTime(value: unknown): number | null {
  return typeof value === 'number' && value > 0 && value < END_OF_YEAR_9999 ? value : null;
}

/** The whole second that a run id or a default log name begins with, read as UTC. */
export function leadingTime(name: string): number | null {
  if (!COMPACT_TIME.test(name)) return null;
  const clock = name[8] === 'T' ? 9 : 8;
  const day = Date.UTC(pairAt(name, 0) * 100 + pairAt(name, 2), pairAt(name, 4) - 1, pairAt(name, 6));
  return asTime(day + pairAt(name, clock) * HOUR + pairAt(name, clock + 2) * MINUTE + pairAt(name, clock + 4) * SECOND);
}

/** Writes a time as the ledgers do: UTC, with six decimals. */
export function isoTime(time: number): string {
  const whole = Math.floor(time);
  const microseconds = Math.min(999, Math.round((time - whole) * 1000));
  return `${new Date(whole).toISOString().slice(0, -1)}${String(microseconds).padStart(3, '0')}+00:00`;
}

export function isoTimeOrNull(time: number | null): string | null {
  return time ? isoTime(time) : null;
}
