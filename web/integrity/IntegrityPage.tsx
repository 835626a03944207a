import { useQuery, useQueryClient } from '@tanstack/react-query';
import { FolderClock, RefreshCw } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { Link } from 'wouter';
import type { IssueView } from '../../shared/api/integrity.ts';
import type { ServerStatus } from '../../shared/api/status.ts';
import { runHref } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { ExportButton } from '../exports/ExportButton.tsx';
import { InsightPage } from '../ui/InsightPage.tsx';
import { RawLines } from '../ui/RawLines.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { fullTime, IsLive } from '../ui/Time.tsx';
import { EvidenceFiles } from './EvidenceFiles.tsx';
import { Issues } from './Issues.tsx';

export function IntegrityPage({ status }: { status: ServerStatus }): ReactNode {
  // A saved copy or a log can change without any event. The more there is to check, the longer the rest.
  const integrity = useQuery({ ...queries.integrity(), refetchInterval: use(IsLive) && 3000 + status.runs / 20 });
  const client = useQueryClient();
  const checkAll = async (): Promise<void> => {
    await client.prefetchQuery({ ...queries.integrity('all'), staleTime: 0 });
    await integrity.refetch();
  };
  const isUnwritten = status.projects.every(({ found, unread }) => !found && unread === 0);
  const groups = integrity.data?.projects.flatMap((project) => project.groups) ?? [];
  if (isUnwritten && groups.every(({ code, severity }) => code === 'artifact_root_missing' || severity === 'warning'))
    return (
      <InsightPage title={say('integrity.title')}>
        <Empty icon={FolderClock} title={say('integrity.waiting')}>
          <p>{say('integrity.unwritten')}</p>
        </Empty>
      </InsightPage>
    );
  const tools = (
    <>
      <button type="button" className="button quiet" onClick={checkAll}>
        <RefreshCw aria-hidden />
        {say('integrity.again')}
      </button>
      <ExportButton query="" />
    </>
  );
  return (
    <InsightPage title={say('integrity.title')} tools={tools}>
      <Loaded query={integrity} failure={say('integrity.failure')}>
        {({ projects, older_files_as_of: asOf }) => (
          <div className="sections">
            <p className="muted">
              {say('integrity.lead')}
              {say.gap}
              {say('integrity.seal')}
              {say.gap}
              <code>statamcp-dashboard seal</code>
            </p>
            {projects.map((project) => (
              <Issues
                key={project.project}
                integrity={project}
                linksOf={(issue) => <IssueLinks project={project.project} issue={issue} />}
              >
                <EvidenceFiles integrity={project} />
              </Issues>
            ))}
            {asOf !== null && <p className="muted">{say('integrity.as_of', { time: fullTime(asOf) })}</p>}
          </div>
        )}
      </Loaded>
    </InsightPage>
  );
}

function IssueLinks({ project, issue }: { project: string; issue: IssueView }): ReactNode {
  const { file, line, openable_run_id: run_id, run_count } = issue;
  const [isOpen, setOpen] = useState(false);
  const hasLine = file !== null && line !== null;
  return (
    <>
      <span className="issue-links row">
        {hasLine && (
          <button type="button" className="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {say(isOpen ? 'integrity.hide_line' : 'integrity.show_line')}
          </button>
        )}
        {run_id !== null && (
          <Link className="link" href={runHref({ run_id, project })}>
            {say(run_count > 1 ? 'integrity.open_latest' : 'integrity.open_run')}
          </Link>
        )}
      </span>
      {isOpen && hasLine && <Excerpt project={project} file={file} line={line} />}
    </>
  );
}

function Excerpt({ project, file, line }: { project: string; file: string; line: number }): ReactNode {
  return (
    <Loaded query={useQuery(queries.excerpt(project, file, line))} failure={say('integrity.line_failure')}>
      {({ lines }) => <RawLines lines={lines} marked={line} />}
    </Loaded>
  );
}
