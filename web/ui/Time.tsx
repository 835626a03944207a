import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { formatElapsed, formatTime, zoneName } from '../../shared/text/format.ts';

/** Clocks stand still unless the page is hearing from the server: a call may have ended in the meantime. */
export const IsLive = createContext(false);

export function useNow(isWanted = true): number {
  const ticks = use(IsLive) && isWanted;
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (!ticks) return;
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, [ticks]);
  return now;
}

export function Elapsed({ since }: { since: string }): ReactNode {
  return formatElapsed(useNow() - Date.parse(since));
}

export function fullTime(time: string | number): string {
  return `${formatTime(time)} ${zoneName(time)}`;
}

export function Time({ at }: { at: string | null }): ReactNode {
  return at === null ? 'no time recorded' : <time dateTime={at}>{fullTime(at)}</time>;
}

const DAY = new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric' });

export function dayOf(time: string | number): string {
  return DAY.format(new Date(time));
}

/** As much of a time as tells it from today's. Whatever holds it names the zone. */
export function shortTime(time: string | number): string {
  const [text, today] = [formatTime(time), formatTime(Date.now())];
  if (text.slice(0, 10) === today.slice(0, 10)) return text.slice(11);
  return text.slice(0, 4) === today.slice(0, 4) ? `${dayOf(time)} ${text.slice(11, 16)}` : text.slice(0, 10);
}
