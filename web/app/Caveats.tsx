import { Package, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { usePathname } from 'wouter/use-browser-location';
import type { ServerStatus } from '../../shared/api/status.ts';
import type { StreamState } from '../live/useLive.ts';
import { Callout } from '../ui/Badge.tsx';
import { say } from '../ui/say.ts';

/** Reasons why any page may show less than the whole truth. They stand at its foot, where they push nothing down. */
export function Caveats({ status, stream }: { status: ServerStatus; stream: StreamState }): ReactNode {
  const unreadable = status.projects.reduce((sum, project) => sum + project.unread, 0);
  const isOnIntegrity = usePathname() === '/integrity';
  return (
    <div className="caveats" role="status">
      <div className="passing">
        {stream === 'lost' && (
          <Callout tone="failed" icon={Unplug}>
            <p>{say('caveat.lost')}</p>
          </Callout>
        )}
        {stream === 'live' && status.outcomes_pending && (
          <Callout tone="running">
            <p>{say('caveat.pending')}</p>
          </Callout>
        )}
      </div>
      {unreadable > 0 && !isOnIntegrity && (
        <Callout tone="unclear">
          <p>
            {say('caveat.unreadable', { count: unreadable })}
            {say.gap}
            <Link href="/integrity">{say('caveat.seeWhich')}</Link>
          </p>
        </Callout>
      )}
      {status.projects.some(({ bundle }) => bundle) && (
        <Callout tone="completed" icon={Package}>
          <p>{say('caveat.bundle')}</p>
        </Callout>
      )}
      {say.language !== 'en' && <p className="translated muted">{say('common.translated')}</p>}
    </div>
  );
}
