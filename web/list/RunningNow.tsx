import './RunningNow.css';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, use, useState } from 'react';
import { Link } from 'wouter';
import { formatCount } from '../../shared/text/format.ts';
import { keyOf, runHref, runsHref } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { Activity, LiveProgress, Silence } from '../run/LiveProgress.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Duration, Target } from '../ui/RunLink.tsx';
import { IsLive } from '../ui/Time.tsx';

interface RunningNowProps {
  /** The list below is being read, and must not be moved. */
  readonly keepsHeight: boolean;
}

export function RunningNow({ keepsHeight }: RunningNowProps): ReactNode {
  const { data } = useQuery(queries.running());
  const { calls = [], total = 0 } = data ?? {};
  const [hasRoom, setRoom] = useState(total > 0);
  if (!keepsHeight && hasRoom !== total > 0) setRoom(total > 0);
  const isLive = use(IsLive);
  return (
    <section className="running-now" aria-label="Running now" data-tall={hasRoom}>
      {data?.total === 0 && (
        <p className="muted">{isLive ? 'Nothing is running now.' : 'Nothing was running at the last update.'}</p>
      )}
      {calls.map((call) => (
        <Link key={keyOf(call)} href={runHref(call)} className="running-call">
          <span className="row">
            <Badge tone="running" />
            <span className="unseen">Running</span>
            <strong className="clipped">
              <Target run={call} />
            </strong>
            {!hasRoom && (
              <span className="activity clipped muted">
                <Activity call={call} /> <Silence call={call} />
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
        <Link href={runsHref('status:running')} className="button">
          {formatCount(total - calls.length)} more
        </Link>
      )}
    </section>
  );
}
