import { ArrowLeftRight, FileWarning, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Attention, Concern, ConcernGroup, ConcernList } from '../../shared/api/attention.ts';
import { concernLabel } from '../../shared/project/concern-label.ts';
import { fileName } from '../../shared/text/paths.ts';
import { fileHref, runHref } from '../data/address.ts';
import { Badge } from '../ui/Badge.tsx';
import { useHeld, useIsBeingRead } from '../ui/being-read.ts';
import { ProjectTag } from '../ui/ProjectTag.tsx';
import { Target } from '../ui/RunLink.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { ShortTime } from '../ui/Time.tsx';
import { useFirst } from '../ui/useFirst.tsx';
import { runAt } from './addresses.ts';

/** Shared among the groups, so that each shows. */
const ENTRIES_AT_FIRST = 8;
const ICONS: Partial<Record<ConcernGroup, LucideIcon>> = { overwritten: FileWarning, changed: ArrowLeftRight };

export function Concerns({ attention }: { attention: Attention }): ReactNode {
  const [isBeingRead, handlers] = useIsBeingRead();
  const concerns = useHeld(attention.concerns, isBeingRead);
  const groups = (Object.keys(concerns) as ConcernGroup[]).filter((group) => concerns[group].total > 0);
  return (
    <Section title={say('project.attention.title')}>
      {groups.length === 0 ? (
        <p className="muted">{say('project.attention.none')}</p>
      ) : (
        <div {...handlers}>
          {groups.map((group) => (
            <Group
              key={group}
              group={group}
              most={Math.max(3, Math.floor(ENTRIES_AT_FIRST / groups.length))}
              {...concerns[group]}
            />
          ))}
        </div>
      )}
      {attention.uncompared_changes > 0 && (
        <p className="muted small">{say('project.attention.uncompared', { count: attention.uncompared_changes })}</p>
      )}
    </Section>
  );
}

interface GroupProps extends ConcernList {
  readonly group: ConcernGroup;
  readonly most: number;
}

function Group({ group, most, items, total }: GroupProps): ReactNode {
  const [shown, more] = useFirst(items, most);
  return (
    <>
      <ul className="entries" aria-label={say(`project.group.${group}`)}>
        {shown.map((concern) => (
          <Entry key={keyOfConcern(concern)} concern={concern} icon={ICONS[group]} />
        ))}
        {shown.length === items.length && total > items.length && (
          <li className="muted">{say('project.attention.leftOut', { count: total - items.length })}</li>
        )}
      </ul>
      {more}
    </>
  );
}

function keyOfConcern({ kind, run, path, line, sentences }: Concern): string {
  return [kind, run.project, run.run_id, path, line, ...sentences].join('\n');
}

function Entry({ concern, icon }: { concern: Concern; icon: LucideIcon | undefined }): ReactNode {
  const { kind, run, sentences, command, line, path, earlier_run_id } = concern;
  const { project } = run;
  return (
    <li>
      <Link href={runAt(project, run.run_id)} className="headline">
        <Badge tone={kind === 'unresolved' ? run.result : 'unclear'} icon={icon}>
          {say(concernLabel(concern))}
        </Badge>
        <span className="target clipped">
          <Target run={run} />
        </span>
        <ProjectTag project={project} />
        <ShortTime at={run.started_at} />
      </Link>
      <p className="muted">
        <Text>{sentences.join(say.gap)}</Text>
        {say.gap}
        <span className="ways">
          {line !== null && <Link href={runAt(project, run.run_id, line)}>{say('project.line', { line })}</Link>}
          {earlier_run_id !== null && (
            <Link href={runHref(run, { q: '', tab: 'history', from: earlier_run_id, to: run.run_id })}>
              {say('project.attention.compare')}
            </Link>
          )}
          {path !== null && (
            <Link href={fileHref({ project, path })}>
              <Text>{fileName(path)}</Text>
            </Link>
          )}
        </span>
      </p>
      {command !== null && (
        <code className="command clipped muted">
          <Text>{command}</Text>
        </code>
      )}
    </li>
  );
}
