import { admits } from '../../shared/query/edit.ts';
import './ProjectPage.css';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { Link } from 'wouter';
import type { Attention } from '../../shared/api/attention.ts';
import type { Files } from '../../shared/api/files.ts';
import type { ServerStatus } from '../../shared/api/status.ts';
import { selectedValues } from '../../shared/query/edit.ts';
import { runsHref, useParam } from '../data/address.ts';
import { type Answer, queries } from '../data/queries.ts';
import { InsightPage } from '../ui/InsightPage.tsx';
import { OpenProjects } from '../ui/ProjectTag.tsx';
import { Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { Activity } from './activity/Activity.tsx';
import { Concerns } from './Concerns.tsx';
import { CopyForAgent } from './CopyForAgent.tsx';
import { CoverageNotes } from './CoverageNotes.tsx';
import { FilePage } from './FilePage.tsx';
import { FileSections } from './FileSections.tsx';
import { RunAgain } from './RunAgain.tsx';
import { type Scope, ScopePicker, useScope } from './Scope.tsx';

export function ProjectPage({ status }: { status: ServerStatus }): ReactNode {
  const [path, project] = [useParam('file'), useParam('project')];
  const isOneChosen = selectedValues(useParam('q'), 'project').length === 1;
  return (
    <OpenProjects value={isOneChosen ? [] : status.projects}>
      {path === '' ? (
        <WholeProject status={status} />
      ) : (
        <FilePage key={`${project}\n${path}`} file={{ project, path }} />
      )}
    </OpenProjects>
  );
}

function WholeProject({ status }: { status: ServerStatus }): ReactNode {
  const scope = useScope(status);
  const { query } = scope;
  const [attention, files] = [useQuery(queries.attention(query)), useQuery(queries.files())];
  const tools = (
    <>
      <ScopePicker status={status} scope={scope} />
      <CopyForAgent query={query} />
    </>
  );
  // Both are waited for, so that neither pushes the other down the page when it arrives.
  return (
    <InsightPage title={say('page.project')} tools={tools}>
      <Loaded query={attention} failure={say('project.failure')}>
        {(needs) => (
          <Loaded query={files} failure={say('project.failure')}>
            {(all) => <Contents attention={needs} all={all} scope={scope} />}
          </Loaded>
        )}
      </Loaded>
    </InsightPage>
  );
}

function Contents({ attention, all, scope }: { attention: Answer<Attention>; all: Files; scope: Scope }): ReactNode {
  const { query } = attention;
  const { files, coverage } = useMemo(() => {
    const coverage = all.coverage.filter(({ project }) => admits(query, 'project', project));
    const shown = new Set(coverage.map(({ project }) => project));
    return { files: all.files.filter(({ project }) => shown.has(project)), coverage };
  }, [all, query]);
  return (
    <div className="project-page sections">
      <Lead attention={attention} scope={scope} />
      {(attention.runs > 0 || files.length > 0) && (
        <div className="opening">
          <Concerns attention={attention} />
          {coverage.length > 0 && (
            <div className="stack">
              <RunAgain files={files} />
              <CoverageNotes coverage={coverage} />
            </div>
          )}
        </div>
      )}
      {files.length > 0 && <FileSections files={files} />}
      <Activity query={query} />
    </div>
  );
}

function Lead({ attention, scope: { markSeen } }: { attention: Answer<Attention>; scope: Scope }): ReactNode {
  const counts = [
    ['calls', attention.runs, ''],
    ['unresolved', attention.unresolved_runs, 'is:unresolved'],
    ['putRight', attention.put_right_runs, 'is:problem -is:unresolved'],
  ] as const;
  return (
    <p className="counts">
      {attention.runs === 0 && say('project.lead.none')}
      {counts.map(
        ([name, count, terms]) =>
          count > 0 && (
            <Link key={name} href={runsHref(attention.query, terms)} data-count={count}>
              {say(`project.lead.${name}`, { count })}
            </Link>
          ),
      )}
      {markSeen && attention.runs > 0 && (
        <button type="button" className="button quiet small" onClick={markSeen}>
          {say('project.lead.markSeen')}
        </button>
      )}
    </p>
  );
}
