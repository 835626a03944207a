import './RunLink.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { RunSummary } from '../../shared/api/runs.ts';
import { duration } from '../../shared/labels/durations.ts';
import { detail, target } from '../../shared/labels/results.ts';
import { runHref } from '../data/address.ts';
import { Marks, ResultBadge } from './Badge.tsx';
import { ProjectTag } from './ProjectTag.tsx';
import { say } from './say.ts';
import { Path, Text } from './Text.tsx';
import { Elapsed, ShortTime } from './Time.tsx';

export function Target({ run }: { run: RunSummary }): ReactNode {
  const path = target(run);
  // An agent's own tools may be aimed at a command or a pattern.
  return path === null || run.recorded_by === 'agent' ? <Text>{path ?? run.tool}</Text> : <Path>{path}</Path>;
}

/** For a row that is short of room: the target gives way, and its marks never do. */
export function MarkedTarget({ run }: { run: RunSummary }): ReactNode {
  return (
    <>
      <span className="target clipped">
        <Target run={run} />
      </span>
      <ProjectTag project={run.project} />
      <Marks run={run} />
    </>
  );
}

export function Duration({ run: { status, started_at, duration_ms } }: { run: RunSummary }): ReactNode {
  if (status === 'running' && started_at) return <Elapsed since={started_at} />;
  return duration_ms === null ? null : say(duration(duration_ms));
}

/** Another run, on one line. The note takes the place of its most telling detail. */
export function RunLink({ run, note, href }: { run: RunSummary; note?: string; href?: string }): ReactNode {
  return (
    <Link href={href ?? runHref(run)} className="run-link">
      <ResultBadge run={run} />
      <span className="row">
        <MarkedTarget run={run} />
        <span className="note clipped muted">
          <Text>{note ?? say(detail(run))}</Text>
        </span>
      </span>
      <ShortTime at={run.started_at} />
    </Link>
  );
}
