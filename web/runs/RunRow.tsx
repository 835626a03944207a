import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { RunSummary } from '../../shared/api/runs.ts';
import { detail } from '../../shared/words/results.ts';
import { Duration, Target } from '../run/RunLink.tsx';
import { Marks, ResultBadge } from '../ui/Badge.tsx';
import { Text } from '../ui/Text.tsx';
import { shortTime } from '../ui/Time.tsx';

interface RunRowProps {
  readonly run: RunSummary;
  readonly href: string;
  readonly isOpen: boolean;
  readonly takesFocus: boolean;
}

const focus = (link: HTMLElement | null): void => link?.focus({ preventScroll: true });

export const RunRow = memo(function RunRow({ run, href, isOpen, takesFocus }: RunRowProps): ReactNode {
  const isHidden = run.status === 'completed' && run.result !== 'ok' && run.result !== 'completed';
  return (
    <Link ref={takesFocus ? focus : null} href={href} className="run-row" aria-current={isOpen}>
      <ResultBadge run={run} />
      <span className="subject row">
        <span className="target clipped">
          <Target run={run} />
        </span>
        <Marks run={run} />
        <span className="detail clipped muted">
          <Text>{detail(run)}</Text>
        </span>
        {isHidden && <span className="recorded optional">recorded as completed</span>}
      </span>
      <span className="optional clipped muted">
        <Text>{run.tool}</Text>
      </span>
      <span className="optional clipped muted">
        <Text>{run.format === 'vtcode' ? 'VT Code' : (run.client?.name ?? null)}</Text>
      </span>
      <span className="figure muted">
        <Duration run={run} />
      </span>
      <span className="figure muted">{run.started_at && shortTime(run.started_at)}</span>
    </Link>
  );
});
