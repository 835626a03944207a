import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Results } from '../../shared/api/results.ts';
import { list, message } from '../../shared/messages/message.ts';
import { runsHref } from '../data/address.ts';
import { say } from '../ui/say.ts';

/** What may have been estimated, and is not on this page. */
export function Unseen({ query, runs, reasons, quiet_models, unread_tables }: Results['unseen']): ReactNode {
  const why = reasons.map(({ reason, runs: count }) =>
    message('results.unseenReason', { count, reason: message(`logState.${reason}`) }),
  );
  return (
    <p className="muted small">
      {runs === 0 ? (
        say('results.allSeen')
      ) : (
        <>
          <Link href={runsHref(query)} data-count={runs}>
            {say('results.unseen', { count: runs })}
          </Link>
          {say.gap}
          {say('results.unseenReasons', { reasons: list(why) })}
        </>
      )}
      {say.gap}
      {quiet_models > 0 && say('work.unseen.quiet_models', { count: quiet_models })}
      {say.gap}
      {unread_tables > 0 && say('results.unreadTables', { count: unread_tables })}
      {say.gap}
      {say('results.outside')}
    </p>
  );
}
