import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import { LOG_STATE_WORDS } from '../../shared/stata/log-verdict.ts';
import { Callout } from '../ui/Badge.tsx';
import { RunLink } from '../ui/RunLink.tsx';

/** Says so when the log on show is not this run's own, or is only inferred to be. */
export function LogOwnership({ run: { log } }: { run: RunView }): ReactNode {
  if (log?.state === 'overwritten' || log?.state === 'not_replaced')
    return (
      <div className="log-ownership">
        <Callout tone="unclear">
          <p>
            <strong>This is not this run’s output:</strong> {LOG_STATE_WORDS[log.state]}.{' '}
            {log.holder ? 'What you see was written by:' : 'Which run wrote it is not known.'}
          </p>
          {log.holder && <RunLink run={log.holder} />}
        </Callout>
      </div>
    );
  if (!log?.inferred) return null;
  return (
    <div className="log-ownership">
      <Callout tone="completed" icon={Info}>
        <p>Inferred: no log name was recorded, so this log was matched by the code’s hash and the time.</p>
      </Callout>
    </div>
  );
}
