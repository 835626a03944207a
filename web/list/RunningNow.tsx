import './RunningNow.css';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, use, useState } from 'react';
import { Link } from 'wouter';
import { keyOf, runHref, runsHref } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { CodeLine, CurrentStep, LiveProgress, Silence } from '../run/LiveProgress.tsx';
import { Badge } from '../ui/Badge.tsx';
import { ProjectTag } from '../ui/ProjectTag.tsx';
import { Duration, Target } from '../ui/RunLink.tsx';
import { say } from '../ui/say.ts';
import { IsLive } from '../ui/Time.tsx';

interface RunningNowProps {
  /** The list above is being read, and none of it may be covered. */
  readonly keepsHeight: boolean;
}

/** It stands at the foot of the list, where it can grow without moving anything. */
export function RunningNow({ keepsHeight }: RunningNowProps): ReactNode {
  const { data } = useQuery(queries.running());
  const { calls = [], total = 0 } = data ?? {};
  const [hasRoom, setRoom] = useState(total > 0);
  if (!keepsHeight && hasRoom !== total > 0) setRoom(total > 0);
  const isLive = use(IsLive);
  return (
    <section className="running-now" aria-label={say('runningNow.name')} data-tall={hasRoom}>
      {data?.total === 0 && <p className="muted">{say(isLive ? 'runningNow.nothing' : 'runningNow.nothingThen')}</p>}
      {calls.map((call) => (
        <Link key={keyOf(call)} href={runHref(call)} className="running-call">
          <span className="row">
            <Badge tone="running" />
            <span className="unseen">{say('status.running')}</span>
            <strong className="clipped">
              <Target run={call} />
            </strong>
            <ProjectTag project={call.project} />
            {!hasRoom && (
              <span className="activity clipped muted">
                <CodeLine call={call} /> <CurrentStep call={call} /> <Silence call={call} />
              </span>
            )}
            <strong className="pushed figure">
              <Duration run={call} />
            </strong>
          </span>
          {hasRoom && <LiveProgress call={call} />}
        </Link>
      ))}
      {total > calls.length && (
        <Link href={runsHref('status:running')} className="button" data-count={total}>
          {say('runningNow.all', { count: total })}
        </Link>
      )}
    </section>
  );
}
