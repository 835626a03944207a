import { memo, type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import type { RunSummary } from '../../shared/api/runs.ts';
import { detailOrWork } from '../../shared/labels/results.ts';
import { list, message } from '../../shared/messages/message.ts';
import { isProblem } from '../../shared/model/outcome.ts';
import { Badge, ResultBadge } from '../ui/Badge.tsx';
import { Duration, MarkedTarget } from '../ui/RunLink.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { ShortTime } from '../ui/Time.tsx';
import type { ListRow } from './rows.ts';

interface RunRowProps extends ListRow {
  readonly href: string;
  readonly isTabStop: boolean;
  readonly isOpen: boolean;
  readonly takesFocus: boolean;
}

export const RunRow = memo(function RunRow({
  run,
  reads,
  parent,
  href,
  isTabStop,
  isOpen,
  takesFocus,
}: RunRowProps): ReactNode {
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (takesFocus) link.current?.focus({ preventScroll: true });
    if (takesFocus || isOpen) link.current?.scrollIntoView({ block: 'nearest' });
  }, [takesFocus, isOpen]);
  const isHidden = run.status === 'completed' && isProblem(run);
  return (
    <Link
      ref={link}
      href={href}
      className="run-row"
      tabIndex={isTabStop ? 0 : -1}
      aria-current={isOpen}
      data-nested={parent !== null}
      data-put-right={run.put_right_by !== null}
    >
      <ResultBadge run={run} />
      <span className="subject row">
        <MarkedTarget run={run} />
        <Notices run={run} />
        <span className="detail clipped muted">
          <Text>{say(detailOrWork(run))}</Text>
        </span>
        {run.put_right_by !== null && <span className="tag put-right">{say('list.putRight')}</span>}
        {run.seen_earlier && (
          <span className="tag optional" title={say('list.seenEarlierAbout')}>
            {say('list.seenEarlier')}
          </span>
        )}
        {isHidden && run.put_right_by === null && <span className="tag optional">{say('list.recordedCompleted')}</span>}
        {reads > 0 && (
          <span className="reads muted small" title={say('list.readsAbout', { count: reads })}>
            <span className="optional">{say('list.reads', { count: reads })}</span>
            <span className="instead">+{reads}</span>
          </span>
        )}
      </span>
      <span className="optional clipped muted">
        <Text>{run.tool}</Text>
      </span>
      <span className="optional clipped muted">
        <Text>{run.client?.name ?? (run.session_id === null ? null : run.producer)}</Text>
      </span>
      <span className="took figure muted">
        <Duration run={run} />
      </span>
      <ShortTime at={run.started_at} />
    </Link>
  );
});

/** The gravest in words, and the rest counted. */
function Notices({ run: { notices } }: { run: RunSummary }): ReactNode {
  const labels = notices.map((code) => message(`notice.${code}`));
  const [notice, ...others] = labels;
  return (
    notice && (
      <span className="notices" title={say('common.verbatim', { text: list(labels) })}>
        <Badge tone="unclear">
          {others.length > 0 ? say('list.moreNotices', { notice, count: others.length }) : say(notice)}
        </Badge>
      </span>
    )
  );
}
