import { Package, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ServerStatus } from '../../shared/api/status.ts';
import { plural } from '../../shared/text/format.ts';
import type { Connection } from '../live/useLive.ts';
import { Callout } from '../ui/Badge.tsx';

/** Reasons why any page may show less than the whole truth. */
export function Notices({ status, connection }: { status: ServerStatus; connection: Connection }): ReactNode {
  const unread = status.projects.reduce((sum, project) => sum + project.unread, 0);
  return (
    <div className="notices stack" role="status">
      {connection === 'lost' && (
        <Callout tone="failed" icon={Unplug}>
          <p>The connection is lost, so this may be out of date. The page will catch up when the dashboard is back.</p>
        </Callout>
      )}
      {unread > 0 && (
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
