import { ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Security } from '../../shared/api/insight.ts';
import { withPeriod } from '../../shared/query/edit.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import { formatTime, plural } from '../../shared/text/format.ts';
import { runsHref } from '../data/address.ts';
import { Badge } from '../ui/Badge.tsx';
import { Section } from '../ui/Section.tsx';
import { fullTime } from '../ui/Time.tsx';

export function GuardOff({ periods }: { periods: Security['guard_off'] }): ReactNode {
  return (
    <Section title="Periods with the guard off" note="From the first such call to the last">
      <div>
        {periods.map(({ project, from, until, runs }) => (
          <Link
            key={project + from}
            className="run-link"
            href={runsHref(
              withPeriod(`is:guard_off ${writeTerm('project', project)}`, Date.parse(from), Date.parse(until) + 1),
            )}
          >
            <Badge tone="unclear" icon={ShieldOff}>
              Guard off
            </Badge>
            <span className="clipped">
              {from !== until && `${formatTime(from)} to `}
              {fullTime(until)}
            </span>
            <span className="figure muted">{plural(runs, 'run')}</span>
          </Link>
        ))}
        {periods.length === 0 && <p className="muted">No call is recorded as made with the guard off.</p>}
      </div>
    </Section>
  );
}
