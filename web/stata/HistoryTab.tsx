import './HistoryTab.css';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { RunView } from '../../shared/api/run-view.ts';
import type { History, RunSummary } from '../../shared/api/runs.ts';
import { detail } from '../../shared/labels/results.ts';
import { formatCount, plural } from '../../shared/text/format.ts';
import { runHref } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { Marks, ResultBadge } from '../ui/Badge.tsx';
import { Rows } from '../ui/Rows.tsx';
import { Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { ShortTime, ZONE } from '../ui/Time.tsx';
import { Comparison } from './Comparison.tsx';

export function HistoryTab({ run }: { run: RunView }): ReactNode {
  return (
    <Loaded query={useQuery(queries.history(run))} failure="The history cannot be shown">
      {(history) => <Attempts run={run} history={history} />}
    </Loaded>
  );
}

function Attempts({ run, history: { attempts, skipped, total } }: { run: RunView; history: History }): ReactNode {
  const current = attempts.findIndex(({ run_id }) => run_id === run.run_id);
  const [chosen, choose] = useState<{ from?: string; to?: string }>({});
  const [defaultFrom, defaultTo] = changeAround(attempts, current);
  const pair = {
    from: attempts.find(({ run_id }) => run_id === chosen.from) ?? defaultFrom,
    to: attempts.find(({ run_id }) => run_id === chosen.to) ?? defaultTo,
  };
  const numberOf = (attempt: RunSummary): string => formatCount(skipped + attempts.indexOf(attempt) + 1);
  return (
    <>
      <div className="attempt attempt-columns">
        <span>From</span>
        <span>To</span>
        <span className="row">
          <strong>{plural(total, 'attempt')}</strong>
          {total > attempts.length && `(the ${attempts.length} around this one)`}
          <span className="pushed">Began, {ZONE}</span>
        </span>
      </div>
      <Rows className="attempts" role="group" aria-label="Attempts" items={attempts} rowHeight={28} reveal={current}>
        {(attempt, index) => (
          <div key={attempt.run_id} className="attempt" aria-current={index === current}>
            {(['from', 'to'] as const).map((side) => (
              <input
                key={side}
                type="radio"
                name={side}
                aria-label={`Compare ${side} attempt ${numberOf(attempt)}`}
                disabled={attempt.sha256 === null}
                checked={attempt === pair[side]}
                onChange={() => choose({ ...chosen, [side]: attempt.run_id })}
              />
            ))}
            <Link href={runHref(attempt, { tab: 'history' })}>
              <span className="muted figure">{numberOf(attempt)}</span>
              <ResultBadge run={attempt} />
              <span className="row">
                <code className="muted" title="The fingerprint of this version of the code">
                  <Text>{attempt.sha256?.slice(0, 7) ?? 'no hash'}</Text>
                </code>
                {attempt.sha256 !== null && attempt.sha256 === attempts[index - 1]?.sha256 && (
                  <span className="muted">same code</span>
                )}
                <Marks run={attempt} />
                <span className="clipped">
                  <Text>{say(detail(attempt))}</Text>
                </span>
              </span>
              <ShortTime at={attempt.started_at} />
            </Link>
          </div>
        )}
      </Rows>
      {pair.from && pair.to ? (
        <Comparison
          from={pair.from}
          to={pair.to}
          title={`From attempt ${numberOf(pair.from)} to ${numberOf(pair.to)}`}
        />
      ) : (
        <p className="toolbar muted">There is no other version to compare this one with.</p>
      )}
    </>
  );
}

/** The change that most likely matters: what was done about a block, or else what led to this version. */
function changeAround(attempts: readonly RunSummary[], current: number): readonly (RunSummary | undefined)[] {
  const run = attempts[current];
  if (!run?.sha256) return [];
  const differs = ({ sha256 }: RunSummary): boolean => sha256 !== null && sha256 !== run.sha256;
  const [earlier, later] = [attempts.slice(0, current).findLast(differs), attempts.slice(current).find(differs)];
  if (later && (run.status === 'blocked' || !earlier)) return [run, later];
  return [earlier, run];
}
