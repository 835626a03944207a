import './HistoryTab.css';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { RunView } from '../../shared/api/run-view.ts';
import type { History, RunSummary } from '../../shared/api/runs.ts';
import { changeAround, resultsChanges } from '../../shared/compare/attempts.ts';
import { hereWith, setParams, useParam } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { Callout } from '../ui/Badge.tsx';
import { Rows } from '../ui/Rows.tsx';
import { Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { beganHeading } from '../ui/Time.tsx';
import { AttemptFacts } from './AttemptFacts.tsx';
import { Comparison } from './Comparison.tsx';

export function HistoryTab({ run }: { run: RunView }): ReactNode {
  return (
    <Loaded query={useQuery(queries.history(run))} failure={say('history.failure')}>
      {(history) => <Attempts run={run} history={history} />}
    </Loaded>
  );
}

function Attempts({
  run,
  history: { attempts, edits, disagreements, skipped, total },
}: {
  run: RunView;
  history: History;
}): ReactNode {
  const withId = (id: string | undefined): RunSummary | undefined => attempts.find(({ run_id }) => run_id === id);
  const numberOf = (attempt: RunSummary): number => skipped + attempts.indexOf(attempt) + 1;
  const current = attempts.findIndex(({ run_id }) => run_id === run.run_id);
  const own = disagreements.find(({ later }) => later === run.run_id);
  const [defaultFrom, defaultTo] = own ? [withId(own.earlier), withId(own.later)] : changeAround(attempts, current);
  const pair = { from: withId(useParam('from')) ?? defaultFrom, to: withId(useParam('to')) ?? defaultTo };
  const results = resultsChanges(attempts);

  // This run's own disagreement is in its heading, and is the pair that opens.
  const alarm = disagreements.findLast((other) => other !== own);
  const [was, is] = [withId(alarm?.earlier), withId(alarm?.later)];
  return (
    <>
      {was && is && (
        <div className="history-alarm">
          <Callout tone="unclear">
            <p>
              {say('history.alarm', { first: numberOf(was), second: numberOf(is) })}
              {say.gap}
              <Link href={hereWith({ from: was.run_id, to: is.run_id })} replace>
                {say('summary.notice.compare')}
              </Link>
            </p>
          </Callout>
        </div>
      )}
      <div className="history">
        <div className="attempt-row attempt-columns">
          <span>{say('history.from')}</span>
          <span>{say('history.to')}</span>
          <span className="attempt-facts">
            <span className="count clipped">
              <strong>{say('history.attempts', { count: total })}</strong>{' '}
              {total > attempts.length && say('history.around', { count: attempts.length })}
            </span>
            <span className="n figure">{say('compare.n')}</span>
            <span className="results">{say('compare.results')}</span>
            <span className="what">{say('history.changed')}</span>
            <span className="figure">{beganHeading()}</span>
          </span>
        </div>
        <Rows
          className="attempts"
          role="group"
          aria-label={say('history.list')}
          items={attempts}
          rowHeight={28}
          reveal={current}
        >
          {(attempt, index) => (
            <div key={attempt.run_id} className="attempt-row" aria-current={index === current}>
              {(['from', 'to'] as const).map((side) => (
                <input
                  key={side}
                  type="radio"
                  name={side}
                  aria-label={say(`history.compare.${side}`, { number: numberOf(attempt) })}
                  disabled={attempt.sha256 === null}
                  checked={attempt === pair[side]}
                  onChange={() =>
                    setParams(
                      { from: pair.from?.run_id, to: pair.to?.run_id, [side]: attempt.run_id },
                      { replace: true },
                    )
                  }
                />
              ))}
              <AttemptFacts
                attempt={attempt}
                number={numberOf(attempt)}
                previous={attempts[index - 1]}
                results={results[index] ?? null}
                edit={edits[index] ?? null}
              />
            </div>
          )}
        </Rows>
      </div>
      {pair.from && pair.to ? (
        <>
          <p className="comparison-title">
            {say('history.pair', { from: numberOf(pair.from), to: numberOf(pair.to) })}
          </p>
          <Comparison from={pair.from} to={pair.to} />
        </>
      ) : (
        <p className="comparison-title">{say('history.alone')}</p>
      )}
    </>
  );
}
