import { Package, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { usePathname } from 'wouter/use-browser-location';
import type { ServerStatus } from '../../shared/api/status.ts';
import { plural } from '../../shared/text/format.ts';
import type { Connection } from '../live/useLive.ts';
import { Callout } from '../ui/Badge.tsx';

/** Reasons why any page may show less than the whole truth. */
export function Notices({ status, connection }: { status: ServerStatus; connection: Connection }): ReactNode {
  const unread = status.projects.reduce((sum, project) => sum + project.unread, 0);
  const isOnIntegrity = usePathname() === '/integrity';
  return (
    <div className="notices" role="status">
      <div className="passing">
        {connection === 'lost' && (
          <Callout tone="failed" icon={Unplug}>
            <p>The connection is lost, so this may be out of date. It will catch up when the dashboard is back.</p>
          </Callout>
        )}
        {connection === 'live' && status.outcomes_pending && (
          <Callout tone="running">
            <p>Reading the logs for outcomes. Charts and counts are still filling in.</p>
          </Callout>
        )}
      </div>
      {unread > 0 && !isOnIntegrity && (
        <Callout tone="unclear">
          <p>
            {plural(unread, 'line or file', 'lines or files')} could not be read, so runs may be missing.{' '}
            <Link href="/integrity">See which</Link>
          </p>
        </Callout>
      )}
      {status.projects.some(({ bundle }) => bundle) && (
        <Callout tone="completed" icon={Package}>
          <p>This is an exported bundle. It holds the runs that were selected, which may not be all there were.</p>
        </Callout>
      )}
    </div>
  );
}
