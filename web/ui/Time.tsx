import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { DAY } from '../../shared/base/time.ts';
import { elapsed } from '../../shared/labels/durations.ts';
import { formatTime, zoneName } from '../../shared/text/format.ts';
import { say } from './say.ts';

/** Clocks stand still unless the page is hearing from the server: a call may have ended in the meantime. */
export const IsLive = createContext(false);

/** In a report, it is always the moment at which the report was made. */
export const FixedNow = createContext<number | null>(null);

export function useNow(isWanted = true): number {
  const ticks = use(IsLive) && isWanted;
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (!ticks) return;
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, [ticks]);
  return use(FixedNow) ?? now;
}

export function Elapsed({ since }: { since: string }): ReactNode {
  return say(elapsed(useNow() - Date.parse(since)));
}

export function fullTime(time: string | number): string {
  return `${formatTime(time)} ${zoneName(time)}`;
}

export function Time({ at }: { at: string | null }): ReactNode {
  return at === null ? say('common.noTime') : <time dateTime={at}>{fullTime(at)}</time>;
}

/** 12月28日 would not fit a column of times. */
const MONTH_AND_DAY = { en: { month: 'short', day: 'numeric' }, zh: { month: '2-digit', day: '2-digit' } } as const;
let monthAndDay: Intl.DateTimeFormat | undefined;
/** Within this, a month and a day leave no doubt about the year. */
const RECENT = 300 * DAY;

/** As much of a time as tells it from now. Its tooltip has the rest. */
export function ShortTime({ at }: { at: string | null }): ReactNode {
  return (
    <span className="figure muted" title={at ? fullTime(at) : undefined}>
      {at && shortTime(Date.parse(at))}
    </span>
  );
}

export function shortTime(time: number): string {
  const text = formatTime(time);
  if (text.slice(0, 10) === formatTime(Date.now()).slice(0, 10)) return text.slice(11);
  monthAndDay ??= new Intl.DateTimeFormat(say.language, MONTH_AND_DAY[say.language]);
  return Math.abs(Date.now() - time) < RECENT ? `${monthAndDay.format(time)} ${text.slice(11, 16)}` : text.slice(0, 10);
}

let zoneNames: Set<string> | undefined;

/** The head of a column of short times. Where clocks change, no one abbreviation fits them all. */
export function beganHeading(): string {
  zoneNames ??= new Set([0, 120, 240].map((days) => zoneName(Date.now() - days * DAY)));
  return zoneNames.size === 1 ? say('common.began', { zone: zoneName(Date.now()) }) : say('common.beganLocal');
}
