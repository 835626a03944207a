import './RunHeading.css';
import type { ReactNode } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import { outcomeLabel, STATUS_LABELS } from '../../shared/words/results.ts';
import { Marks, ResultBadge } from '../ui/Badge.tsx';
import { Text } from '../ui/Text.tsx';
import { Time } from '../ui/Time.tsx';
import { Duration, Target } from './RunLink.tsx';

export function RunHeading({ run }: { run: RunView }): ReactNode {
  const outcome = outcomeLabel(run);
  return (
    <header className="run-heading">
      <div className="row">
        <ResultBadge run={run} />
        <Marks run={run} />
        <span className="clipped">
          <Target run={run} />
        </span>
      </div>
      <h1>
        <Text>{run.sentence}</Text>
      </h1>
      <ul className="muted">
        <li>Recorded: {STATUS_LABELS[run.status]}</li>
        {outcome && <li>Outcome: {outcome}</li>}
        <li>
          <Time at={run.started_at} />
        </li>
        {(run.duration_ms !== null || run.status === 'running') && (
          <li>
            <Duration run={run} />
          </li>
        )}
      </ul>
    </header>
  );
}
