import './RunningNow.css';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { formatCount } from '../../shared/text/format.ts';
import { keyOf, runHref, runsHref } from '../api/address.ts';
import { queries } from '../api/queries.ts';
import { LiveProgress } from '../run/LiveProgress.tsx';
import { Duration, Target } from '../run/RunLink.tsx';
import { Badge } from '../ui/Badge.tsx';

interface RunningNowProps {
  readonly isCompact: boolean;
  /** The list below is being read, and must not be moved. */
  readonly keepsHeight: boolean;
}

export function RunningNow({ isCompact, keepsHeight }: RunningNowProps): ReactNode {
  const { calls = [], total = 0 } = useQuery(queries.running()).data ?? {};
  const [hasRoom, setRoom] = useState(total > 0);
  if (!keepsHeight && hasRoom !== total > 0) setRoom(total > 0);
  const isTall = hasRoom && !isCompact;
  return (
    <section className="running-now" aria-label="Running now" data-tall={isTall}>
      {total === 0 && <p className="muted">Nothing is running now.</p>}
      {calls.map((call) => (
        <Link key={keyOf(call)} href={runHref(call)} className="running-call">
          <span className="row">
            <Badge tone="running">
              <span className="unseen">Running</span>
            </Badge>
            <strong className="clipped">
              <Target run={call} />
            </strong>
            <strong className="pushed figure">
              <Duration run={call} />
            </strong>
          </span>
          {isTall && <LiveProgress call={call} />}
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
