import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { RunView } from '../../shared/api/run-view.ts';
import { isSameRun, runHref } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { FailingCode, FlaggedCode } from '../stata/CodeExcerpt.tsx';
import { Fold } from '../ui/Disclosure.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { DecisionRecords, Decisions } from './Decisions.tsx';
import { CallFacts, RecordedFields } from './Details.tsx';
import { Lifecycle } from './Lifecycle.tsx';
import { LiveProgress } from './LiveProgress.tsx';
import { LogReads, RelatedRuns } from './RelatedRuns.tsx';
import { RunIssues } from './RunIssues.tsx';
import { RunWork } from './RunWork.tsx';
import { Verdict } from './Verdict.tsx';
import { Watchdog } from './Watchdog.tsx';

/** What went wrong comes first, then what the run did to the research. The machinery is folded away. */
export function SummaryTab({ run }: { run: RunView }): ReactNode {
  const call = useQuery(queries.running()).data?.calls.find((running) => isSameRun(run, running));
  const logLink = (text: string): ReactNode => (
    <Link href={runHref(run, { tab: 'log' })} className="link">
      {text}
    </Link>
  );
  const wentWell = run.result === 'ok';
  const ranCode = run.kind === 'do_file';
  // With no ending, where the server stood is the only clue.
  const isCutOff = run.status === 'incomplete';
  const evidence = (
    <Verdict run={run} note={run.stop && logLink(say('pane.open_log_at_error'))}>
      {run.stop && <FailingCode run={run} />}
    </Verdict>
  );
  return (
    <div className="sections">
      {call && run.status === 'running' && (
        <Section title={say('pane.now')} note={call.log && logLink(say('pane.follow_log'))}>
          <LiveProgress call={call} />
        </Section>
      )}
      {!wentWell && evidence}
      <RunWork run={run} />
      <Decisions run={run}>
        {run.decisions.some(({ findings }) => findings.length > 0) && <FlaggedCode run={run} />}
      </Decisions>
      <RelatedRuns run={run} />
      <RunIssues run={run} />
      {isCutOff && <Watchdog run={run} />}
      {!ranCode && <RecordedFields run={run} fields={['input', 'error']} />}
      <Fold label={say('summary.machinery')}>
        <div className="sections">
          {wentWell && evidence}
          <DecisionRecords run={run} />
          <Lifecycle run={run} />
          {!isCutOff && <Watchdog run={run} />}
          <LogReads run={run} />
          <CallFacts run={run} />
          <RecordedFields run={run} fields={ranCode ? undefined : ['output', 'artifacts', 'vtcode']} />
        </div>
      </Fold>
    </div>
  );
}
