import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { RunView } from '../../shared/api/run-view.ts';
import { isSameRun, runHref } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { FailingCode, FlaggedCode } from '../stata/CodeExcerpt.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Decisions } from './Decisions.tsx';
import { Details } from './Details.tsx';
import { Lifecycle } from './Lifecycle.tsx';
import { LiveProgress } from './LiveProgress.tsx';
import { RelatedRuns } from './RelatedRuns.tsx';
import { RunWork } from './RunWork.tsx';
import { Limitations, Verdict } from './Verdict.tsx';
import { Watchdog } from './Watchdog.tsx';

export function SummaryTab({ run }: { run: RunView }): ReactNode {
  const call = useQuery(queries.running()).data?.calls.find((running) => isSameRun(run, running));
  const logLink = (text: string): ReactNode => (
    <Link href={runHref(run, { tab: 'log' })} className="link">
      {text}
    </Link>
  );
  return (
    <div className="sections">
      {call && run.status === 'running' && (
        <Section title={say('pane.now')} note={call.log && logLink(say('pane.follow_log'))}>
          <LiveProgress call={call} />
        </Section>
      )}
      <Verdict run={run} note={run.stop && logLink(say('pane.open_log_at_error'))}>
        {run.stop && <FailingCode run={run} />}
      </Verdict>
      <RunWork run={run} />
      <Decisions run={run}>
        {run.decisions.some(({ findings }) => findings.length > 0) && <FlaggedCode run={run} />}
      </Decisions>
      <RelatedRuns run={run} />
      <Limitations run={run} />
      <Lifecycle run={run} />
      <Watchdog run={run} />
      <Details run={run} />
    </div>
  );
}
