import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import type { RunSummary } from '../../shared/api/runs.ts';
import type { ServerStatus } from '../../shared/api/status.ts';
import { useParam } from '../data/address.ts';
import { periodAges } from '../data/period.ts';
import { useIsLocked } from '../data/token.ts';
import { announce, useDeliversNotifications } from './notifications.ts';
import { applyChanges, forgetEvidence, refreshAll, refreshCounts, refreshTotals } from './refresh.ts';
import { listen } from './stream.ts';

export type StreamState = 'connecting' | 'live' | 'paused' | 'lost' | 'locked';

export interface Live {
  readonly stream: StreamState;
  readonly status: ServerStatus | null;
}

const AGEING_STEP_MS = 5000;

/** Tells one set of open projects from another. */
export const projectsKey = ({ projects }: ServerStatus): string => JSON.stringify(projects.map(({ path }) => path));

/** Follows the server, and keeps every query in step with it. */
export function useLive(isPaused: boolean): Live {
  const [heard, setHeard] = useState<'connecting' | 'live' | 'lost'>('connecting');
  const [status, setStatus] = useState<ServerStatus | null>(null);
  const isLocked = useIsLocked();
  const isListening = !isPaused && !isLocked;
  const delivers = useDeliversNotifications(isListening);
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  // A browser allows six streams to one server, so hidden tabs give up theirs.
  const wantsStream = isListening && (!isHidden || delivers);

  const onRuns = useEffectEvent((changed: readonly RunSummary[]) => {
    applyChanges(changed);
    if (delivers) announce(changed);
  });
  const onStatus = useEffectEvent((next: ServerStatus) => {
    if (JSON.stringify(next) === JSON.stringify(status)) return;
    if (status && projectsKey(next) !== projectsKey(status)) forgetEvidence();
    setStatus(next);
    if (status?.ready) refreshTotals();
  });

  useEffect(() => {
    if (!wantsStream) return;
    const stop = new AbortController();
    const connected = (): void => {
      setHeard('live');
      refreshAll();
    };
    const lost = (): void => setHeard('lost');
    void listen(
      { connected, lost, status: onStatus, runs: onRuns, reset: refreshAll, files: refreshTotals },
      stop.signal,
    );
    return () => stop.abort();
  }, [wantsStream]);

  const ages = periodAges(useParam('q')) && wantsStream && heard === 'live';
  useEffect(() => {
    if (!ages) return;
    const timer = setInterval(refreshCounts, AGEING_STEP_MS);
    return () => clearInterval(timer);
  }, [ages]);

  return { stream: isLocked ? 'locked' : isPaused ? 'paused' : heard, status };
}

function onVisibilityChange(notify: () => void): () => void {
  document.addEventListener('visibilitychange', notify);
  return () => document.removeEventListener('visibilitychange', notify);
}
