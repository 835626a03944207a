import { useQuery } from '@tanstack/react-query';
import { FolderClock, RefreshCw } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { Link } from 'wouter';
import type { Issue } from '../../shared/api/integrity.ts';
import type { ServerStatus } from '../../shared/api/status.ts';
import { runHref } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { ExportButton } from '../exports/ExportDialog.tsx';
import { InsightPage } from '../ui/InsightPage.tsx';
import { RawLines } from '../ui/RawLines.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { IsLive } from '../ui/Time.tsx';
import { EvidenceFiles } from './EvidenceFiles.tsx';
import { Findings } from './Findings.tsx';

export function IntegrityPage({ status }: { status: ServerStatus }): ReactNode {
  // A saved copy or a log can change without any event. The more there is to check, the longer the rest.
  const integrity = useQuery({ ...queries.integrity(), refetchInterval: use(IsLive) && 3000 + status.runs / 2 });
  const tools = (
    <>
      <button type="button" className="button quiet" onClick={() => integrity.refetch()}>
        <RefreshCw aria-hidden />
        Check again
      </button>
      <ExportButton query="" />
    </>
  );
  if (!status.projects.some(({ found }) => found))
    return (
      <InsightPage title="Integrity">
        <Empty icon={FolderClock} title="Nothing to check yet">
          <p>No evidence has been written so far.</p>
        </Empty>
      </InsightPage>
    );
  return (
    <InsightPage title="Integrity" tools={tools}>
      <Loaded query={integrity} failure="The checks could not be run">
        {({ projects }) => (
          <div className="sections">
            <p className="muted">
              These checks show whether the records are whole and agree with one another. They cannot show a careful
              edit made before the dashboard started; for that, keep a seal: <code>statamcp-dashboard seal</code>.
            </p>
            {projects.map((project) => (
              <Findings
                key={project.project}
                integrity={project}
                linksOf={(issue) => <IssueLinks project={project.project} issue={issue} />}
              >
                <EvidenceFiles integrity={project} />
              </Findings>
            ))}
          </div>
        )}
      </Loaded>
    </InsightPage>
  );
}

function IssueLinks({ project, issue: { file, line, run_id, code } }: { project: string; issue: Issue }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const hasLine = file !== null && line !== null;
  return (
    <>
      <span className="issue-links row">
        {hasLine && (
          <button type="button" className="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? 'Hide' : 'Show'} the line
          </button>
        )}
        {run_id !== null && code !== 'run_missing' && (
          <Link className="link" href={runHref({ run_id, project })}>
            Open the run
          </Link>
        )}
      </span>
      {isOpen && hasLine && <Excerpt project={project} file={file} line={line} />}
    </>
  );
}

function Excerpt({ project, file, line }: { project: string; file: string; line: number }): ReactNode {
  return (
    <Loaded query={useQuery(queries.excerpt(project, file, line))} failure="The line cannot be shown">
      {({ lines }) => <RawLines lines={lines} marked={line} />}
    </Loaded>
  );
}
