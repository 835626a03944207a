import { DAY, HOUR, MINUTE, parseTime, SECOND } from '../base/time.ts';
import { message, shortened } from '../messages/message.ts';
import { BadQuery } from './field.ts';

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

/** A word of the language itself, in lower case and narrow characters, however the keyboard was set. */
export function halfWidth(typed: string): string {
  return typed.normalize('NFKC').replaceAll('。', '.').replaceAll('》', '>').replaceAll('《', '<').toLowerCase();
}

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
export function readDurationTest(typed: string): (ms: number) => boolean {
  const text = halfWidth(typed);
  const [, operator, operand = ''] = /^([<>]=?)(.+)$/.exec(text) ?? [];
  const [compare, bound] = [COMPARISONS.get(operator), readSpan(operand)];
  if (compare && bound !== null) return (ms) => compare(ms, bound);

  const [low = null, high = null, extra] = text.split('..').map(readSpan);
  if (low !== null && high !== null && low <= high && extra === undefined) return (ms) => ms >= low && ms <= high;
  throw new BadQuery(message('query.bad_duration', { value: shortened(typed) }));
}

/** A date, a time, or a span back from now. Without a zone it is the local time of the machine that reads it. */
export function readMoment(typed: string, now: number): number {
  const text = halfWidth(typed);
  const ago = readSpan(text);
  if (ago !== null) return now - ago;
  const [, date, minute = '00:00', second = ':00', zone] = DATE_AND_TIME.exec(text) ?? [];
  const written = `${date}T${minute}${second}`;
  const time = parseTime(written + (zone ?? ''));
  if (time !== null) return zone ? time : new Date(written).getTime();
  throw new BadQuery(message('query.bad_time', { value: shortened(typed) }));
}

export function readReturnCode(typed: string): number {
  const text = halfWidth(typed);
  const digits = /^(?:r\()?(\d{1,15})\)?;?$/i.exec(text)?.[1];
  if (digits === undefined) throw new BadQuery(message('query.bad_return_code', { value: shortened(typed) }));
  return Number(digits);
}
