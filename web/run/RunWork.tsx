import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { NoticeView } from '../../shared/api/notices.ts';
import type { RunView } from '../../shared/api/run-view.ts';
import { fileHref, runHref } from '../data/address.ts';
import { sourceLinks } from '../stata/links.ts';
import { Badge } from '../ui/Badge.tsx';
import { say } from '../ui/say.ts';
import { LinkToFile } from '../work/DataFlow.tsx';
import { LinksToSource } from '../work/Origin.tsx';
import { WorkNotices, WorkSections } from '../work/WorkSections.tsx';

/** What the run did to the research, with every fact linked to its lines. */
export function RunWork({ run }: { run: RunView }): ReactNode {
  const linkFor = ({ code, run_id }: NoticeView): ReactNode => {
    if (run_id === null) return null;
    return code === 'results_changed' ? (
      <Link href={runHref(run, { tab: 'history', from: run_id, to: run.run_id })}>{say('summary.notice.compare')}</Link>
    ) : (
      <Link href={runHref({ project: run.project, run_id })}>{say('summary.notice.otherRun')}</Link>
    );
  };
  return (
    <LinksToSource value={sourceLinks(run)}>
      {run.log?.state === 'reading' && (
        <p>
          <Badge tone="running">{say('summary.reading')}</Badge>
        </p>
      )}
      <WorkNotices notices={run.notice_details} linkFor={linkFor} />
      <LinkToFile value={(path) => fileHref({ project: run.project, path })}>
        {run.work && <WorkSections work={run.work} isFinished={run.result === 'ok'} />}
      </LinkToFile>
    </LinksToSource>
  );
}
