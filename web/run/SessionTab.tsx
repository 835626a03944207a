import { target } from '../../shared/labels/results.ts';
import './SessionTab.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { RunView } from '../../shared/api/run-view.ts';
import type { RunSummary } from '../../shared/api/runs.ts';
import { groupBy } from '../../shared/base/collections.ts';
import { duration } from '../../shared/labels/durations.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import { runHref, runsHref } from '../data/address.ts';
import { Marks, ResultBadge } from '../ui/Badge.tsx';
import { useProjectTerm } from '../ui/ProjectTag.tsx';
import { Duration, Target } from '../ui/RunLink.tsx';
import { Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { asLine, Text } from '../ui/Text.tsx';
import { fullTime } from '../ui/Time.tsx';

const startOf = (call: RunSummary): number => Date.parse(call.started_at ?? '') || 0;
const endOf = (call: RunSummary): number => startOf(call) + (call.duration_ms ?? 0);

const reveal = (row: HTMLElement | null): void => void row?.scrollIntoView({ block: 'nearest' });

/** The calls around this one in its agent's session, with a time axis for each turn. */
export function SessionTab({ run }: { run: RunView }): ReactNode {
  const turns = groupBy(run.related.session_calls, (call) => call.turn_id ?? '');
  const projectTerm = useProjectTerm();
  return (
    <div className="sections">
      <p className="muted">
        {say('pane.session.lead')}
        {say.gap}
        <Link
          href={runsHref(writeTerm('session', run.session_id ?? ''), projectTerm(run.project))}
          data-count={run.related.session_size}
        >
          <Text>{say('pane.session.all', { session: run.session_id ?? '' })}</Text>
        </Link>
      </p>
      {run.related.turns.map(({ turn_id: turn, calls: count }) => (
        <Turn key={turn} name={turn} count={count} calls={turns.get(turn ?? '') ?? []} current={run.run_id} />
      ))}
    </div>
  );
}

interface TurnProps {
  readonly name: string | null;
  /** All of its calls, of which a very long turn shows only some. */
  readonly count: number;
  readonly calls: readonly RunSummary[];
  readonly current: string;
}

function Turn({ name, count, calls, current }: TurnProps): ReactNode {
  const from = Math.min(...calls.map(startOf));
  const length = Math.max(...calls.map(endOf)) - from;
  const share = (ms: number): string => `${(100 * ms) / (length || 1)}%`;
  const note =
    calls.length < count
      ? say('pane.session.part_of_turn', { shown: calls.length, count, start: fullTime(from) })
      : say('pane.session.turn', { count, time: duration(length), start: fullTime(from) });
  return (
    <Section title={name === null ? say('pane.session.no_turn') : asLine(name)} note={note}>
      <div>
        {calls.map((call) => (
          <Link
            key={call.run_id}
            href={runHref(call, { tab: 'session' })}
            className="run-link turn-call"
            aria-current={call.run_id === current}
            ref={call.run_id === current ? reveal : undefined}
          >
            <ResultBadge run={call} />
            <span className="row">
              <span className="clipped">
                {target(call) !== null && (
                  <span className="muted">
                    <Text>{call.tool}</Text>{' '}
                  </span>
                )}
                <Target run={call} />
              </span>
              <Marks run={call} />
            </span>
            <span className="track" data-tone={call.result}>
              <i style={{ marginLeft: share(startOf(call) - from), width: share(call.duration_ms ?? 0) }} />
            </span>
            <span className="figure muted">
              <Duration run={call} />
            </span>
          </Link>
        ))}
      </div>
    </Section>
  );
}
