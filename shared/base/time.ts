// Times are milliseconds since the epoch, with the producer's microseconds as the fraction.

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const END_OF_YEAR_9999 = Date.UTC(10_000, 0);
const ISO_TIME =
  /^(\d{4}-\d\d-\d\d)[T ]([01]\d|2[0-3]):([0-5]\d):([0-5]\d(?:\.\d+)?)(?:Z|([+-])([01]\d|2[0-3]):?([0-5]\d)?)?$/i;
const COMPACT_TIME = /^(\d{4})(\d\d)(\d\d)T?(\d\d)(\d\d)(\d\d)/;

let lastDay = { text: '', time: Number.NaN };

/** Consecutive records nearly always share their day, and calendar arithmetic is the slow part of reading a time. */
function startOfDay(text: string): number {
  if (text !== lastDay.text) {
    const time = Date.parse(text);
    const exists = !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
    lastDay = { text, time: exists ? time : Number.NaN };
  }
  return lastDay.time;
}

/** Reads an ISO 8601 time. One without an offset is UTC, the only zone the producer writes. */
export function parseTime(value: unknown): number | null {
  const parts = typeof value === 'string' ? ISO_TIME.exec(value) : null;
  if (!parts) return null;
  const offset = Number(parts[6] ?? 0) * HOUR + Number(parts[7] ?? 0) * MINUTE;
  const minute = startOfDay(parts[1] ?? '') + Number(parts[2]) * HOUR + Number(parts[3]) * MINUTE;
  return asTime(minute + (parts[5] === '-' ? offset : -offset) + Number(parts[4]) * SECOND);
}

export function asTime(value: unknown): number | null {
  return typeof value === 'number' && value > 0 && value < END_OF_YEAR_9999 ? value : null;
}

/** The whole second that a run id or a default log name begins with, read as UTC. */
export function leadingTime(name: string): number | null {
  const parts = COMPACT_TIME.exec(name);
  if (!parts) return null;
  const part = (index: number): number => Number(parts[index]);
  return asTime(Date.UTC(part(1), part(2) - 1, part(3), part(4), part(5), part(6)));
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
