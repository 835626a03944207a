import { type ReactNode, useState } from 'react';
import type { ReportedRun } from '../../shared/api/exports.ts';
import { DecisionRecords, Decisions } from '../run/Decisions.tsx';
import { CallFacts, RecordedFields } from '../run/Details.tsx';
import { Lifecycle } from '../run/Lifecycle.tsx';
import { Records } from '../run/Records.tsx';
import { RunIssues } from '../run/RunIssues.tsx';
import { Verdict } from '../run/Verdict.tsx';
import { Watchdog } from '../run/Watchdog.tsx';
import { CodeListing, CodeState } from '../stata/CodeListing.tsx';
import { LogListing } from '../stata/LogListing.tsx';
import { ResultBadge } from '../ui/Badge.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Duration, MarkedTarget } from '../ui/RunLink.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { Time } from '../ui/Time.tsx';
import { Waterfall } from '../waterfall/Waterfall.tsx';
import { WorkNotices, WorkSections } from '../work/WorkSections.tsx';

export function ReportRun({ run, startsOpen }: { run: ReportedRun; startsOpen: boolean }): ReactNode {
  const [wasOpened, setOpened] = useState(false);
  const { view } = run;
  return (
    <details className="report-run" open={startsOpen} onToggle={() => setOpened(true)}>
      <summary>
        <ResultBadge run={view} />
        <strong className="row">
          <MarkedTarget run={view} />
        </strong>
        <span className="muted figure">{view.status !== 'running' && <Duration run={view} />}</span>
        <span className="muted figure">
          <Time at={view.started_at} />
        </span>
        <Disclosure />
        <span className="sentence">
          <Text>{view.sentence}</Text>
        </span>
      </summary>
      {(startsOpen || wasOpened) && <Body {...run} />}
    </details>
  );
}

function Body({ view, code, log }: ReportedRun): ReactNode {
  return (
    <div className="sections">
      <Verdict run={view} />
      <Decisions run={view} />
      <WorkNotices notices={view.notice_details} />
      {view.work && <WorkSections work={view.work} />}
      <RunIssues run={view} />
      {code && (
        <Section title={say('report.run.code')}>
          <CodeState code={code} />
          {code.text !== null && (
            <div className="panel">
              <CodeListing code={code} stop={view.stop} />
            </div>
          )}
        </Section>
      )}
      {log?.map((lines, index) => (
        <Section
          key={lines[0]?.offset}
          title={say(log.length === 1 ? 'report.run.log' : index === 0 ? 'report.run.log_start' : 'report.run.log_end')}
        >
          <div className="panel">
            <LogListing lines={lines} />
          </div>
        </Section>
      ))}
      <DecisionRecords run={view} />
      <Lifecycle run={view} />
      {view.spans.length > 1 && (
        <Section title={say('report.run.waterfall')}>
          <div className="panel">
            <Waterfall run={view} />
          </div>
        </Section>
      )}
      <Watchdog run={view} />
      <CallFacts run={view} />
      <RecordedFields run={view} />
      {view.records.length > 0 && (
        <details className="raw-records">
          <summary>{say('report.run.records')}</summary>
          <Records run={view} />
        </details>
      )}
    </div>
  );
}
