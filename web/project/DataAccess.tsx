import './DataAccess.css';
import { useQuery } from '@tanstack/react-query';
import { FolderOutput } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { DataAccess as Access } from '../../shared/api/files.ts';
import { fileTerm } from '../../shared/query/edit.ts';
import { pathValue } from '../../shared/query/path-field.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import { runsHref, useParam } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { Badge } from '../ui/Badge.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { Path, Text } from '../ui/Text.tsx';
import { useFirst } from '../ui/useFirst.tsx';

type InProject = Access['projects'][number];

const TERMS = {
  read: (path: string) => writeTerm('read', pathValue(path)),
  inspected: (path: string) => `kind:data_file result:completed ${fileTerm(path)}`,
  wrote_outside: (path: string) => writeTerm('wrote', pathValue(path)),
};

/** For whoever answers for the data: what each project read, and what it wrote outside its folder. */
export function DataAccess(): ReactNode {
  return (
    <Loaded query={useQuery(queries.dataAccess(useParam('q')))} failure={say('project.access.failure')}>
      {({ projects, search_stopped, query }) =>
        projects.length > 0 && (
          <Section title={say('project.access.title')} note={say('project.access.note')} wide>
            <div className="data-access">
              {projects.map((access) => (
                <OfProject key={access.project} access={access} query={query} isOpen={projects.length === 1} />
              ))}
            </div>
            {search_stopped && <p className="muted small">{say('project.access.searchStopped')}</p>}
          </Section>
        )
      }
    </Loaded>
  );
}

function OfProject({ access, query, isOpen }: { access: InProject; query: string; isOpen: boolean }): ReactNode {
  const { project, read, inspected, wrote_outside, unseen_runs, unresolved_paths } = access;
  const inProject = `${query} ${writeTerm('project', project)}`.trim();
  const list = (kind: keyof typeof TERMS): ReactNode => <Files access={access} kind={kind} query={inProject} />;
  return (
    <details open={isOpen}>
      <summary className="row">
        <Disclosure />
        <strong className="clipped">
          <Text>{project}</Text>
        </strong>
        <span className="muted">{say('project.access.counts', { read: read.total, inspected: inspected.total })}</span>
        {wrote_outside.total > 0 && (
          <Badge tone="unclear" icon={FolderOutput}>
            {say('project.access.outsideCount', { count: wrote_outside.total })}
          </Badge>
        )}
      </summary>
      <div className="lists">
        {list('read')}
        {list('inspected')}
        {list('wrote_outside')}
      </div>
      {unseen_runs + unresolved_paths > 0 && (
        <p className="muted small">
          {unseen_runs > 0 && (
            <Link href={runsHref(inProject, 'is:unseen')} data-count={unseen_runs}>
              {say('project.access.unseen', { count: unseen_runs })}
            </Link>
          )}
          {say.gap}
          {unresolved_paths > 0 && say('work.unseen.unresolved_paths', { count: unresolved_paths })}
        </p>
      )}
    </details>
  );
}

function Files({ access, kind, query }: { access: InProject; kind: keyof typeof TERMS; query: string }): ReactNode {
  const { files, total } = access[kind];
  const [shown, more] = useFirst(files, 6);
  const title = say(`project.access.${kind}`);
  return (
    <div className="stack">
      <h3 className="muted small">{title}</h3>
      {total === 0 && <p className="muted">{say('project.access.none')}</p>}
      <ul aria-label={title}>
        {shown.map(({ path, outside, runs }) => (
          <li key={path}>
            <Link href={runsHref(query, TERMS[kind](path))} data-count={runs} className="row">
              {outside && (
                <Badge tone="unclear" icon={FolderOutput}>
                  {say('project.access.outside')}
                </Badge>
              )}
              <span className="clipped">
                <Path>{path}</Path>
              </span>
              <span className="figure muted pushed">{say('common.runs', { count: runs })}</span>
            </Link>
          </li>
        ))}
      </ul>
      {more}
      {total > files.length && <p className="muted">{say('common.more', { count: total - files.length })}</p>}
    </div>
  );
}
