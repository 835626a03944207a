import { Bell, BellOff, Keyboard, Lock, type LucideIcon, Pause, Radio, Unplug } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { Link } from 'wouter';
import type { ServerStatus } from '../../shared/api/status.ts';
import { switchLanguage } from '../data/language.ts';
import { CAN_NOTIFY, setNotifications, useWantsNotifications } from '../live/notifications.ts';
import type { StreamState } from '../live/useLive.ts';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { say } from '../ui/say.ts';
import { asLine, Text } from '../ui/Text.tsx';
import { KeyHelp } from './KeyHelp.tsx';
import { PAGES, type Page } from './pages.ts';

const STREAM_LOOKS: Record<StreamState, readonly [Tone, LucideIcon]> = {
  connecting: ['completed', Radio],
  live: ['running', Radio],
  paused: ['unclear', Pause],
  lost: ['failed', Unplug],
  locked: ['completed', Lock],
};

const OFFERS = {
  en: { name: 'English', title: 'Switch to English' },
  zh: { name: '中文', title: '切换到简体中文（由模型翻译）' },
};

interface TopBarProps {
  readonly page: Page;
  readonly hrefOf: (page: Page) => string;
  readonly status: ServerStatus | null;
  readonly stream: StreamState;
  readonly canPause: boolean;
  readonly onTogglePause: () => void;
}

export function TopBar({ page, hrefOf, status, stream, canPause, onTogglePause }: TopBarProps): ReactNode {
  const [showsKeys, setShowsKeys] = useState(false);
  useHotkeys('?', () => setShowsKeys(true), { useKey: true, ignoreModifiers: true });
  const [tone, icon] = STREAM_LOOKS[stream];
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
          <span>{say('shell.demoInFull')}</span>
          <span>{say('shell.demo')}</span>
        </span>
      )}
      <nav aria-label={say('shell.pages')}>
        {PAGES.map((other) => (
          <Link
            key={other.path}
            href={hrefOf(other)}
            className="button quiet"
            aria-current={other === page ? 'page' : undefined}
          >
            {say(other.name)}
          </Link>
        ))}
      </nav>
      <div className="tools row pushed">
        <button
          type="button"
          className="button quiet"
          title={canPause ? say('shell.pause') : undefined}
          aria-disabled={!canPause}
          onClick={onTogglePause}
        >
          <Badge tone={tone} icon={icon}>
            {say(`stream.${stream}`)}
          </Badge>
        </button>
        <LanguageSwitch />
        {CAN_NOTIFY && <NotificationToggle />}
        <button
          type="button"
          className="button quiet key-help"
          title={say('keys.title')}
          onClick={() => setShowsKeys(true)}
        >
          <Keyboard aria-hidden />
        </button>
      </div>
      {showsKeys && <KeyHelp onClose={() => setShowsKeys(false)} />}
    </header>
  );
}

/** It is worded in the language that it leads to, for a reader who knows only that one. */
function LanguageSwitch(): ReactNode {
  const other = say.language === 'en' ? 'zh' : 'en';
  return (
    <button
      type="button"
      className="button quiet"
      lang={other}
      title={OFFERS[other].title}
      onClick={() => switchLanguage(other)}
    >
      {OFFERS[other].name}
    </button>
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
        title={say('notify.toggle')}
        aria-pressed={isOn}
        onClick={async () => setRefused(!(await setNotifications(!isOn)))}
      >
        {isOn ? <Bell aria-hidden /> : <BellOff aria-hidden />}
      </button>
      {wasRefused && (
        <Dialog title={say('notify.refused')} onClose={() => setRefused(false)}>
          <p>{say('notify.refusedAdvice')}</p>
        </Dialog>
      )}
    </>
  );
}
