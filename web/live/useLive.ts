import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import type { RunSummary } from '../../shared/api/runs.ts';
import type { ServerStatus } from '../../shared/api/status.ts';
import { useStored } from '../data/stored.ts';
import { TOKEN_KEY } from '../data/token.ts';
import { announce, useDeliversNotifications } from './notifications.ts';
import { applyChanges, refreshAll, refreshTotals } from './refresh.ts';
import { listen } from './stream.ts';

export type Connection = 'connecting' | 'live' | 'paused' | 'lost' | 'locked';

export interface Live {
  readonly connection: Connection;
  readonly status: ServerStatus | null;
}

/** Follows the server, and keeps every query in step with it. */
export function useLive(isPaused: boolean): Live {
  const [connection, setConnection] = useState<Connection>('connecting');
  const [status, setStatus] = useState<ServerStatus | null>(null);
  const token = useStored(TOKEN_KEY);
  const delivers = useDeliversNotifications(!isPaused && connection !== 'locked');
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  // A browser allows six streams to one server, so hidden tabs give up theirs.
  const wantsStream = !isPaused && (!isHidden || delivers);

  const onRuns = useEffectEvent((changed: readonly RunSummary[]) => {
    applyChanges(changed);
    if (delivers) announce(changed);
  });
  const onStatus = useEffectEvent((next: ServerStatus) => {
    if (JSON.stringify(next) === JSON.stringify(status)) return;
    setStatus(next);
    if (status?.ready) refreshTotals();
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new token deserves a new try
  useEffect(() => {
    if (!wantsStream) return;
    const stop = new AbortController();
    const connected = (): void => {
      setConnection('live');
      refreshAll();
    };
    const lost = (): void => setConnection('lost');
    const locked = (): void => setConnection('locked');
    void listen({ connected, lost, locked, status: onStatus, runs: onRuns, reset: refreshAll }, stop.signal);
    return () => stop.abort();
  }, [wantsStream, token]);

  return { connection: isPaused ? 'paused' : connection, status };
}

function onVisibilityChange(notify: () => void): () => void {
  document.addEventListener('visibilitychange', notify);
  return () => document.removeEventListener('visibilitychange', notify);
}
