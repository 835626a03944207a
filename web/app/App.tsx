import './App.css';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { navigate, usePathname } from 'wouter/use-browser-location';
import type { ServerStatus } from '../../shared/api/status.ts';
import { queries } from '../data/queries.ts';
import { projectsKey, useLive } from '../live/useLive.ts';
import { OpenProjects } from '../ui/ProjectTag.tsx';
import { say } from '../ui/say.ts';
import { IsLive } from '../ui/Time.tsx';
import { Caveats } from './Caveats.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { Indexing, Locked, Unreachable } from './Gates.tsx';
import { PAGES, pageAt } from './pages.ts';
import { TopBar } from './TopBar.tsx';
import { usePageHrefs } from './usePageHrefs.ts';

const HIDDEN_POLL_MS = 5000;
const PAGE_KEYS = PAGES.map((_, index) => String(index + 1));

export function App(): ReactNode {
  const [isPaused, setPaused] = useState(false);
  const { stream, status } = useLive(isPaused);
  const page = pageAt(usePathname());
  const hrefOf = usePageHrefs(page);
  const isOpen = stream !== 'locked' && status?.ready === true;
  // A hidden tab has no stream, yet that is when its title matters most.
  const isHeard = stream === 'live' || stream === 'connecting';
  const running = useQuery({
    ...queries.running(),
    enabled: isOpen || (isHeard && document.hidden),
    refetchInterval: isHeard && HIDDEN_POLL_MS,
    refetchIntervalInBackground: true,
  });

  // A page that has lost its server must keep trying, so it cannot be paused.
  const canPause = isOpen && stream !== 'lost';
  const togglePause = (): void => setPaused(canPause && !isPaused);
  useHotkeys('p', togglePause);
  useHotkeys(PAGE_KEYS, ({ code }) => navigate(hrefOf(PAGES[Number(code.at(-1)) - 1] ?? page)));

  const content = (known: ServerStatus | null): ReactNode => {
    if (stream === 'locked') return <Locked />;
    if (known === null) return stream === 'lost' && <Unreachable />;
    return known.ready ? <page.View key={projectsKey(known)} status={known} /> : <Indexing status={known} />;
  };
  const count = isHeard && running.isSuccess ? running.data.total : 0;
  const name = say(page.name);
  return (
    <IsLive value={stream === 'live'}>
      <OpenProjects value={status?.projects ?? []}>
        <title>
          {count > 0 ? say('shell.titleRunning', { count, page: name }) : say('shell.title', { page: name })}
        </title>
        <TopBar
          page={page}
          hrefOf={hrefOf}
          status={status}
          stream={stream}
          canPause={canPause}
          onTogglePause={togglePause}
        />
        <main>
          {!isOpen && <h1 className="unseen">{name}</h1>}
          <ErrorBoundary key={page.path}>{content(status)}</ErrorBoundary>
          {isOpen && <Caveats status={status} stream={stream} />}
        </main>
      </OpenProjects>
    </IsLive>
  );
}
