import { ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Security } from '../../shared/api/insight.ts';
import { formatTime } from '../../shared/text/format.ts';
import { runsHref } from '../data/address.ts';
import { withPeriodOf, writeMoment } from '../data/period.ts';
import type { Answer } from '../data/queries.ts';
import { Badge } from '../ui/Badge.tsx';
import { ProjectTag, useProjectTerm } from '../ui/ProjectTag.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { fullTime } from '../ui/Time.tsx';

export function GuardOff({ query, guard_off: periods }: Answer<Security>): ReactNode {
  const projectTerm = useProjectTerm();
  const within = (from: string, until: string): string =>
    withPeriodOf(query, `after:${writeMoment(Date.parse(from))} before:${writeMoment(Date.parse(until) + 1)}`);
  return (
    <Section title={say('security.guardOff')} note={say('security.guardOffNote')}>
      <div>
        {periods.map(({ project, from, until, runs }) => (
          <Link
            key={project + from}
            className="run-link"
            href={runsHref(within(from, until), 'is:guard_off', projectTerm(project))}
            data-count={runs}
          >
            <Badge tone="unclear" icon={ShieldOff}>
              {say('mark.guardOff')}
            </Badge>
            <span className="row">
              <span className="clipped">
                {from === until
                  ? fullTime(until)
                  : say('security.fromUntil', { from: formatTime(from), until: fullTime(until) })}
              </span>
              <ProjectTag project={project} />
            </span>
            <span className="figure muted">{say('common.runs', { count: runs })}</span>
          </Link>
        ))}
        {periods.length === 0 && <p className="muted">{say('security.neverOff')}</p>}
      </div>
    </Section>
  );
}
