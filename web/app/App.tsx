import './App.css';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { navigate, usePathname } from 'wouter/use-browser-location';
import type { ServerStatus } from '../../shared/api/status.ts';
import { queries } from '../data/queries.ts';
import { useLive } from '../live/useLive.ts';
import { say } from '../ui/say.ts';
import { IsLive } from '../ui/Time.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { Indexing, Locked, Unreachable } from './Gates.tsx';
import { Notices } from './Notices.tsx';
import { PAGES, pageAt } from './pages.ts';
import { TopBar } from './TopBar.tsx';

const HIDDEN_POLL_MS = 5000;

export function App(): ReactNode {
  const [isPaused, setPaused] = useState(false);
  const { connection, status } = useLive(isPaused);
  const page = pageAt(usePathname());
  const isOpen = connection !== 'locked' && status?.ready === true;
  // A hidden tab has no stream, yet that is when its title matters most.
  const isHeard = connection === 'live' || connection === 'connecting';
  const running = useQuery({
    ...queries.running(),
    enabled: isOpen || (isHeard && document.hidden),
    refetchInterval: isHeard && HIDDEN_POLL_MS,
    refetchIntervalInBackground: true,
  });

  const togglePause = (): void => setPaused(isOpen && !isPaused);
  useHotkeys('p', togglePause);
  useHotkeys('1,2,3,4', ({ code }) => navigate(PAGES[Number(code.at(-1)) - 1]?.path ?? '/'));

  const content = (known: ServerStatus | null): ReactNode => {
    if (connection === 'locked') return <Locked />;
    if (known === null) return connection === 'lost' && <Unreachable />;
    return known.ready ? <page.View status={known} /> : <Indexing status={known} />;
  };
  const count = isHeard && running.isSuccess && running.data.total > 0 ? `(${running.data.total} running) ` : '';
  return (
    <IsLive value={connection === 'live'}>
      <title>{`${count}${say(page.name)} · statamcp-dashboard`}</title>
      <TopBar page={page} status={status} connection={connection} onTogglePause={togglePause} />
      <main>
        {!isOpen && <h1 className="unseen">{say(page.name)}</h1>}
        {isOpen && <Notices status={status} connection={connection} />}
        <ErrorBoundary key={page.path}>{content(status)}</ErrorBoundary>
      </main>
    </IsLive>
  );
}
