import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, FileWarning } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Link } from 'wouter';
import type { FileLink, FileView, ProjectFile } from '../../shared/api/files.ts';
import { detailOrWork } from '../../shared/labels/results.ts';
import { formatBytes } from '../../shared/text/format.ts';
import { runsHref } from '../data/address.ts';
import { type FileRef, queries } from '../data/queries.ts';
import { Callout } from '../ui/Badge.tsx';
import { OpenProjects, ProjectTag } from '../ui/ProjectTag.tsx';
import { RunLink } from '../ui/RunLink.tsx';
import { Facts, Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { Path, Text } from '../ui/Text.tsx';
import { Time } from '../ui/Time.tsx';
import { useFirst } from '../ui/useFirst.tsx';
import { callsOn, keyOfFile, runAt } from './addresses.ts';
import { FileName } from './FileName.tsx';
import { FilePreview } from './FilePreview.tsx';
import { FileTable } from './FileTable.tsx';
import { FileGraph } from './graph/FileGraph.tsx';
import { StateBadge } from './StateBadge.tsx';

export function FilePage({ file }: { file: FileRef }): ReactNode {
  return (
    <div className="insight-page">
      <header className="row">
        <Link href="/project" className="button quiet" title={say('project.file.back')}>
          <ArrowLeft aria-hidden />
        </Link>
        <h1 className="file-title clipped">
          <Path>{file.path}</Path>
        </h1>
        {file.project !== '' && <ProjectTag project={file.project} />}
      </header>
      <Loaded query={useQuery(queries.file(file))} failure={say('project.file.failure')}>
        {(view) => (
          <OpenProjects value={[]}>
            <div className="project-page sections">
              <About view={view} />
              <FilePreview view={view} />
              <Neighbours view={view} />
              <History view={view} />
              <Lineage file={view.file} />
            </div>
          </OpenProjects>
        )}
      </Loaded>
    </div>
  );
}

function About({ view: { file, overwritten_by } }: { view: FileView }): ReactNode {
  const { project, written_by, run_id, ran_at, modified_at, bytes, because_of } = file;
  const writer = written_by && (
    <span className="row">
      <FileName file={{ project, path: written_by.path }} />
      <LineLink project={project} link={written_by} />
    </span>
  );
  const run = run_id !== null && (
    <Link href={runAt(project, run_id)} className="link">
      <Time at={ran_at} />
    </Link>
  );
  return (
    <div className="stack">
      <p className="verdict">
        <StateBadge file={file} />
        <Text>{file.reason}</Text>
      </p>
      {overwritten_by && (
        <Callout tone="unclear" icon={FileWarning}>
          <p>
            <Text>{say('project.file.overwritten', { writer: overwritten_by.path })}</Text>
            {say.gap}
            <LineLink project={project} link={overwritten_by} />
          </p>
        </Callout>
      )}
      <Facts
        facts={[
          [say('project.file.writtenBy'), writer],
          [
            say('project.file.becauseOf'),
            because_of !== null && because_of !== written_by?.path && <FileName file={{ project, path: because_of }} />,
          ],
          [say(written_by ? 'project.file.writtenIn' : 'project.file.lastRun'), run],
          [say('project.file.modified'), modified_at !== null && <Time at={modified_at} />],
          [say('project.file.size'), bytes !== null && formatBytes(bytes)],
        ]}
      />
    </div>
  );
}

function LineLink({ project, link }: { project: string; link: FileLink | undefined }): ReactNode {
  if (!link) return null;
  const { run_id, line, basis } = link;
  return (
    <Link href={runAt(project, run_id, line)} className="unbroken">
      {basis === 'code' && <span className="inferred muted">{say('project.inferred')}</span>}
      <span className="link">{line === null ? say('project.files.openRun') : say('project.line', { line })}</span>
    </Link>
  );
}

function Neighbours({ view: { file, inputs, outputs, readers } }: { view: FileView }): ReactNode {
  const linkTo = (path: string, links: readonly FileLink[]): FileLink | undefined =>
    links.find((link) => link.path === path);
  const sides = [
    ['reads', inputs, ({ path }: ProjectFile) => linkTo(path, file.reads)],
    ['writes', outputs, ({ path }: ProjectFile) => linkTo(path, file.writes)],
    ['readBy', readers, ({ reads }: ProjectFile) => linkTo(file.path, reads)],
  ] as const;
  return sides.map(
    ([side, files, linkOf]) =>
      files.length > 0 && (
        <Section key={side} title={say(`project.file.${side}`)}>
          <FileTable
            files={files}
            label={say(`project.file.${side}`)}
            ending={(other) => <LineLink project={file.project} link={linkOf(other)} />}
          />
        </Section>
      ),
  );
}

function History({ view: { file, history, history_total } }: { view: FileView }): ReactNode {
  const [shown, more] = useFirst(history, 8);
  if (history.length === 0) return null;
  const note = (
    <>
      {history_total > history.length && say('project.file.latest', { shown: history.length, count: history_total })}
      {say.gap}
      {file.kind === 'do_file' && file.runs > 0 && (
        <Link href={runsHref(callsOn(file, 'do_file'))} data-count={file.runs} className="link">
          {say('project.file.attempts', { count: file.runs })}
        </Link>
      )}
    </>
  );
  return (
    <Section title={say('project.file.history')} note={note}>
      <ul aria-label={say('project.file.history')}>
        {shown.map(({ access, run, line }) => (
          <li key={`${access} ${run.run_id}`}>
            <RunLink run={run} note={access === 'run' ? (say(detailOrWork(run)) ?? undefined) : noteOn(access, line)} />
          </li>
        ))}
      </ul>
      {more}
    </Section>
  );
}

function noteOn(access: 'read' | 'write', line: number | null): string {
  return line === null ? say(`project.event.${access}`) : say(`project.event.${access}At`, { line });
}

function Lineage({ file }: { file: ProjectFile }): ReactNode {
  const files = useQuery(queries.files()).data?.files;
  const around = useMemo(() => [file], [file]);
  return files && <FileGraph files={files} around={around} current={keyOfFile(file)} />;
}
