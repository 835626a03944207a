import { useEffect, useState } from 'react';
import type { ServerStatus } from '../../shared/api/status.ts';
import { MINUTE } from '../../shared/base/time.ts';
import { knownRunningCalls } from '../data/queries.ts';

/** Coming back sooner than this, from a run or another window, is still the same look. */
const BETWEEN_LOOKS = 30 * MINUTE;

interface Look {
  /** Where the period of this look begins. Null the first time. */
  readonly since: number | null;
  readonly endedAt: number;
  /** Where the period of the next look will begin. */
  readonly seenUntil: number;
}

/** When the user last looked at these projects in this browser, and a way to make that now. */
export function useLastLook({ projects }: ServerStatus): [since: number | null, markSeen: () => void] {
  const key = `last-look ${projects.map(({ path }) => path).join('\n')}`;
  const [since, setSince] = useState(() => beginLook(key));
  useEffect(() => {
    const end = (): void => {
      const look: Look = { since, endedAt: Date.now(), seenUntil: seenUntil() };
      localStorage.setItem(key, JSON.stringify(look));
    };
    const done = new AbortController();
    document.addEventListener('visibilitychange', () => (document.hidden ? end() : setSince(beginLook(key))), done);
    return () => {
      done.abort();
      if (!document.hidden) end();
    };
  }, [key, since]);
  return [since, () => setSince(seenUntil())];
}

function beginLook(key: string): number | null {
  const last: Look | null = JSON.parse(localStorage.getItem(key) ?? 'null');
  if (last === null) return null;
  return Date.now() - last.endedAt < BETWEEN_LOOKS ? last.since : last.seenUntil;
}

/** Periods go by when a call began, and how a call that is still running will end has not been seen. */
function seenUntil(): number {
  const calls = knownRunningCalls();
  return Math.min(Date.now(), ...calls.flatMap(({ started_at }) => (started_at ? Date.parse(started_at) : [])));
}
