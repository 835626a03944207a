import { MINUTE } from '../base/time.ts';

export function formatBytes(bytes: number): string {
  const power = [1000, 999_950, 999_950_000].filter((least) => bytes >= least).length;
  return power === 0 ? `${bytes} B` : `${(bytes / 1000 ** power).toFixed(1)} ${['kB', 'MB', 'GB'][power - 1]}`;
}

export function formatCount(count: number): string {
  return count < 1000 ? String(count) : count.toLocaleString('en-US');
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : nouns}`;
}

/** "3", "3 and 4", "3, 4 and 6", and past `most` items, "3, 4 and 7 more". */
export function listOf(items: readonly (string | number)[], most = 8): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

/** Never cuts a character in half: half of one cannot be put in a URL. */
export function truncate(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

export function withPlainBreaks(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** The text on one line, with single spaces. */
export function squeeze(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A time in the reader's own zone, in a form that sorts: 2026-09-01 14:30:05. */
export function formatTime(time: string | number): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * MINUTE).toISOString().slice(0, 19).replace('T', ' ');
}

/** Making one is slow, and most commands never need it. */
let zoneFormat: Intl.DateTimeFormat | undefined;

export function zoneName(time: string | number): string {
  zoneFormat ??= new Intl.DateTimeFormat('en-US', { timeZoneName: 'short' });
  const parts = zoneFormat.formatToParts(new Date(time));
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? '';
}

/** `audit/stata_do.jsonl:12`, or as much of it as is known. */
export function formatPlace({ file, line }: { file: string | null; line: number | null }): string {
  return file === null ? '' : line === null ? file : `${file}:${line}`;
}

/** A slice keeps the whole string it was cut from alive. This is a copy that does not. */
export function detached(slice: string): string {
  return ` ${slice}`.slice(1);
}
