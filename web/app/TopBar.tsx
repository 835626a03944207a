import { Bell, BellOff, Keyboard, Lock, type LucideIcon, Pause, Radio, Unplug } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { Link } from 'wouter';
import type { ServerStatus } from '../../shared/api/status.ts';
import { CAN_NOTIFY, setNotifications, useWantsNotifications } from '../live/notifications.ts';
import type { Connection } from '../live/useLive.ts';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { say } from '../ui/say.ts';
import { asLine, Text } from '../ui/Text.tsx';
import { KeyHelp } from './KeyHelp.tsx';
import { PAGES, type Page } from './pages.ts';

const CONNECTIONS: Record<Connection, readonly [string, Tone, LucideIcon]> = {
  connecting: ['Connecting', 'completed', Radio],
  live: ['Live', 'running', Radio],
  paused: ['Paused', 'unclear', Pause],
  lost: ['Disconnected', 'failed', Unplug],
  locked: ['Locked', 'completed', Lock],
};

interface TopBarProps {
  readonly page: Page;
  readonly status: ServerStatus | null;
  readonly connection: Connection;
  readonly onTogglePause: () => void;
}

export function TopBar({ page, status, connection, onTogglePause }: TopBarProps): ReactNode {
  const [showsKeys, setShowsKeys] = useState(false);
  useHotkeys('?', () => setShowsKeys(true), { useKey: true, ignoreModifiers: true });
  const [word, tone, icon] = CONNECTIONS[connection];
  const [first, ...others] = status?.projects ?? [];
  return (
    <header className="top-bar">
      <img src="/icon.svg" alt="" width={20} height={20} />
      <strong className="clipped" title={status?.projects.map(({ path }) => asLine(path)).join('\n')}>
        <Text>{first?.name ?? 'statamcp-dashboard'}</Text>
        {others.length > 0 && <span className="muted"> +{others.length}</span>}
      </strong>
      {status?.demo && (
        <span className="demo-label" data-tone="unclear">
          Demo<span>: made-up evidence</span>
        </span>
      )}
      <nav aria-label="Pages">
        {PAGES.map(({ path, name }) => (
          <Link key={path} href={path} className="button quiet" aria-current={path === page.path ? 'page' : undefined}>
            {say(name)}
          </Link>
        ))}
      </nav>
      <div className="tools row pushed">
        <button type="button" className="button quiet" title="Pause or resume (P)" onClick={onTogglePause}>
          <Badge tone={tone} icon={icon}>
            {word}
          </Badge>
        </button>
        {CAN_NOTIFY && <NotificationToggle />}
        <button type="button" className="button quiet" title="Keyboard shortcuts" onClick={() => setShowsKeys(true)}>
          <Keyboard aria-hidden />
        </button>
      </div>
      {showsKeys && <KeyHelp onClose={() => setShowsKeys(false)} />}
    </header>
  );
}

function NotificationToggle(): ReactNode {
  const isOn = useWantsNotifications();
  const [wasRefused, setRefused] = useState(false);
  return (
    <>
      <button
        type="button"
        className="button quiet"
        title="Notify me when a long call ends or a call is blocked"
        aria-pressed={isOn}
        onClick={async () => setRefused(!(await setNotifications(!isOn)))}
      >
        {isOn ? <Bell aria-hidden /> : <BellOff aria-hidden />}
      </button>
      {wasRefused && (
        <Dialog title="The browser refused notifications" onClose={() => setRefused(false)}>
          <p>Allow them in the site settings beside the address, then try again.</p>
        </Dialog>
      )}
    </>
  );
}
