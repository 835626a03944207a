import { useEffect, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { RunSummary } from '../../shared/api/runs.ts';
import { MINUTE, SECOND } from '../../shared/base/time.ts';
import { duration } from '../../shared/labels/durations.ts';
import { detail, headline, target } from '../../shared/labels/results.ts';
import { visible } from '../../shared/text/visible.ts';
import { isSameRun, keyOf, runHref } from '../data/address.ts';
import { knownRunningCalls } from '../data/queries.ts';
import { store, useStored } from '../data/stored.ts';
import { say } from '../ui/say.ts';

const SETTING = 'notifications';
const LONG_CALL_MS = 30 * SECOND;
/** An old run can change too, when its log is overwritten. That is no news of its ending. */
const NEWS_FOR_MS = MINUTE;

export const CAN_NOTIFY = window.isSecureContext && 'Notification' in window;

export function useWantsNotifications(): boolean {
  return useStored(SETTING) === 'on' && CAN_NOTIFY && Notification.permission === 'granted';
}

/** Resolves to false when the browser refuses. */
export async function setNotifications(wanted: boolean): Promise<boolean> {
  const isRefused = wanted && (await Notification.requestPermission()) !== 'granted';
  store(SETTING, wanted && !isRefused ? 'on' : 'off');
  return !isRefused;
}

/** Of all open tabs, the one that holds the lock delivers the notifications. */
export function useDeliversNotifications(isListening: boolean): boolean {
  const isWanted = useWantsNotifications() && isListening;
  const [holdsLock, setHoldsLock] = useState(false);
  useEffect(() => {
    if (!isWanted) return;
    const done = new AbortController();
    const hold = (): Promise<unknown> => {
      setHoldsLock(true);
      return new Promise((release) => done.signal.addEventListener('abort', release));
    };
    const released = (): void => setHoldsLock(false);
    navigator.locks.request(SETTING, { signal: done.signal }, hold).then(released, released);
    return () => done.abort();
  }, [isWanted]);
  return holdsLock;
}

const announced = new Set<string>();

export function announce(changed: readonly RunSummary[]): void {
  for (const run of changed.filter(isNews)) {
    const tag = keyOf(run);
    if (announced.has(tag)) continue;
    announced.add(tag);
    setTimeout(() => announced.delete(tag), NEWS_FOR_MS);
    const body = visible(
      say(detail(run)) ?? (run.duration_ms === null ? '' : say('notify.took', { time: duration(run.duration_ms) })),
    );
    new Notification(visible(say('notify.title', { result: headline(run), target: target(run) ?? run.tool })), {
      body,
      tag,
    }).onclick = () => {
      window.focus();
      navigate(runHref(run));
    };
  }
}

function isNews(run: RunSummary): boolean {
  const { status, started_at, duration_ms, outcome_pending } = run;
  if (status === 'incomplete') return wasRunning(run) && Date.now() - Date.parse(started_at ?? '') >= LONG_CALL_MS;
  if (started_at === null || duration_ms === null || outcome_pending) return false;
  const isRecent = Date.now() - Date.parse(started_at) - duration_ms < NEWS_FOR_MS;
  return isRecent && (status === 'blocked' || duration_ms >= LONG_CALL_MS);
}

function wasRunning(run: RunSummary): boolean {
  return knownRunningCalls().some((call) => isSameRun(run, call));
}
