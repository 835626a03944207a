import { DAY, HOUR, MINUTE, parseTime, SECOND } from '../base/time.ts';
import { Refusal } from '../messages/refusal.ts';
import { quoted } from '../text/format.ts';

const UNITS = new Map([
  ['ms', 1],
  ['s', SECOND],
  ['m', MINUTE],
  ['min', MINUTE],
  ['h', HOUR],
  ['d', DAY],
  ['w', 7 * DAY],
]);
const DATE_AND_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/i;

function readSpan(text: string): number | null {
  const [, number, unit = ''] = /^(\d+(?:\.\d+)?)([a-z]+)$/i.exec(text) ?? [];
  const size = UNITS.get(unit.toLowerCase());
  return size === undefined ? null : Number(number) * size;
}

const COMPARISONS = new Map<string | undefined, (ms: number, bound: number) => boolean>([
  ['>', (ms, bound) => ms > bound],
  ['>=', (ms, bound) => ms >= bound],
  ['<', (ms, bound) => ms < bound],
  ['<=', (ms, bound) => ms <= bound],
]);

/** `>30s`, `<=1.5m` or `1s..2m`. */
export function readDurationTest(text: string): (ms: number) => boolean {
  const [, operator, operand = ''] = /^([<>]=?)(.+)$/.exec(text) ?? [];
  const [compare, bound] = [COMPARISONS.get(operator), readSpan(operand)];
  if (compare && bound !== null) return (ms) => compare(ms, bound);

  const [low = null, high = null, extra] = text.split('..').map(readSpan);
  if (low !== null && high !== null && low <= high && extra === undefined) return (ms) => ms >= low && ms <= high;
  throw new Refusal('usage', `${quoted(text)} is not a duration. Write it like duration:>30s, <500ms or 1m..2h.`);
}

/** A date, a time, or a span back from now. Without a zone it is the local time of the machine that reads it. */
export function readMoment(text: string, now: number): number {
  const ago = readSpan(text);
  if (ago !== null) return now - ago;
  const [, date, minute = '00:00', second = ':00', zone] = DATE_AND_TIME.exec(text) ?? [];
  const written = `${date}T${minute}${second}`;
  const time = parseTime(written + (zone ?? ''));
  if (time !== null) return zone ? time : new Date(written).getTime();
  throw new Refusal('usage', `${quoted(text)} is not a time. Write it like 2026-09-01, 2026-09-01T14:30 or 2h (ago).`);
}

export function readReturnCode(text: string): number {
  const digits = /^(?:r\()?(\d{1,6})\)?;?$/i.exec(text)?.[1];
  if (digits === undefined) throw new Refusal('usage', `${quoted(text)} is not a return code. Write it like rc:111.`);
  return Number(digits);
}
