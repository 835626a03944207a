import './RunHeading.css';
import type { ReactNode } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import { Marks, ResultBadge } from '../ui/Badge.tsx';
import { ProjectTag } from '../ui/ProjectTag.tsx';
import { Duration, Target } from '../ui/RunLink.tsx';
import { asLine, Text } from '../ui/Text.tsx';
import { Time } from '../ui/Time.tsx';

export function RunHeading({ run }: { run: RunView }): ReactNode {
  return (
    <header className="run-heading">
      <div className="row">
        <ResultBadge run={run} />
        <Marks run={run} />
        <span className="clipped">
          <Target run={run} />
        </span>
        <ProjectTag project={run.project} />
        <span className="times row pushed figure muted">
          <Duration run={run} />
          <Time at={run.started_at} />
        </span>
      </div>
      <h1 title={asLine(run.sentence)}>
        <Text>{run.sentence}</Text>
      </h1>
    </header>
  );
}
