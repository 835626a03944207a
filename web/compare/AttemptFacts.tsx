import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Edit, RunSummary } from '../../shared/api/runs.ts';
import { detail } from '../../shared/labels/results.ts';
import { formatCount } from '../../shared/text/format.ts';
import { runHref } from '../data/address.ts';
import { Badge, ResultBadge } from '../ui/Badge.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { ShortTime } from '../ui/Time.tsx';
import { EditedLine } from '../ui/Words.tsx';

interface AttemptFactsProps {
  readonly attempt: RunSummary;
  readonly number: number;
  readonly previous: RunSummary | undefined;
  readonly edit: Edit | null;
  readonly results: 'same' | 'different' | null;
}

export function AttemptFacts({ attempt, number, previous, edit, results }: AttemptFactsProps): ReactNode {
  const { sha256, work_brief, result } = attempt;
  const sizes = new Set([work_brief?.n_min, work_brief?.n_max].flatMap((n) => (n == null ? [] : formatCount(n))));
  const isAlarm = attempt.notices.includes('results_changed');
  return (
    <Link href={runHref(attempt, { tab: 'history' })} className="attempt-facts">
      <span className="muted figure">{formatCount(number)}</span>
      <ResultBadge run={attempt} />
      <span className="n figure">{[...sizes].join('–')}</span>
      <span className={results === 'same' ? 'results muted' : 'results'}>
        {results && say(`history.results.${results}`)}
      </span>
      <span className="what row">
        {isAlarm && <Badge tone="unclear">{say('notice.results_changed')}</Badge>}
        {result !== 'ok' && (
          <span className="clipped">
            <Text>{say(detail(attempt))}</Text>
          </span>
        )}
        {edit ? (
          <EditedLine edit={edit} className="edit clipped muted" />
        ) : (
          !isAlarm &&
          sha256 !== null &&
          previous?.sha256 && (
            <span className="muted">
              {say(sha256 === previous.sha256 ? 'history.code.same' : 'history.code.edited')}
            </span>
          )
        )}
      </span>
      <ShortTime at={attempt.started_at} />
    </Link>
  );
}
