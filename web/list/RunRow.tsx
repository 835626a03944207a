import { memo, type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import type { RunSummary } from '../../shared/api/runs.ts';
import { detail } from '../../shared/labels/results.ts';
import { isProblem } from '../../shared/model/outcome.ts';
import { ResultBadge } from '../ui/Badge.tsx';
import { Duration, MarkedTarget } from '../ui/RunLink.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { ShortTime } from '../ui/Time.tsx';

interface RunRowProps {
  readonly run: RunSummary;
  readonly href: string;
  readonly isOpen: boolean;
  readonly takesFocus: boolean;
}

export const RunRow = memo(function RunRow({ run, href, isOpen, takesFocus }: RunRowProps): ReactNode {
  const link = useRef<HTMLAnchorElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the focus comes back when the run is closed
  useEffect(() => {
    if (takesFocus) link.current?.focus({ preventScroll: true });
  }, [takesFocus, isOpen]);
  const isHidden = run.status === 'completed' && isProblem(run);
  return (
    <Link ref={link} href={href} className="run-row" aria-current={isOpen}>
      <ResultBadge run={run} />
      <span className="subject row">
        <MarkedTarget run={run} />
        <span className="detail clipped muted">
          <Text>{say(detail(run))}</Text>
        </span>
        {isHidden && <span className="recorded optional">recorded as completed</span>}
      </span>
      <span className="optional clipped muted">
        <Text>{run.tool}</Text>
      </span>
      <span className="optional clipped muted">
        <Text>{run.format === 'vtcode' ? 'VT Code' : (run.client?.name ?? null)}</Text>
      </span>
      <span className="took figure muted">
        <Duration run={run} />
      </span>
      <ShortTime at={run.started_at} />
    </Link>
  );
});
