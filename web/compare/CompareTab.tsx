import { SearchField } from '../ui/SearchField.tsx';
import './compare.css';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ArrowUpDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { RunView } from '../../shared/api/run-view.ts';
import { workPhrase } from '../../shared/labels/work.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import { hereWith, isSameRun, keyOf, useParam } from '../data/address.ts';
import { queries, type RunRef } from '../data/queries.ts';
import { RunLink } from '../ui/RunLink.tsx';
import { Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { Comparison } from './Comparison.tsx';

const CHOICES = 50;

/** This run against any other, of whichever do-file. */
export function CompareTab({ run }: { run: RunView }): ReactNode {
  const [run_id, project] = [useParam('with'), useParam('with_project') || run.project];
  return run_id === '' ? <Choices run={run} /> : <Chosen run={run} other={{ run_id, project }} />;
}

function Choices({ run }: { run: RunView }): ReactNode {
  const [words, setWords] = useState('');
  const selection = { q: `${writeTerm('tool', run.tool)} ${words}`, sort: 'newest' };
  const page = useQuery({ ...queries.page(selection, { limit: CHOICES }), placeholderData: keepPreviousData });
  return (
    <>
      <div className="toolbar">
        <span className="code-note">{say('compare.choose')}</span>
        <SearchField label={say('compare.find')} size={28} value={words} onChange={setWords} />
      </div>
      <Loaded query={page} failure={say('compare.find.failure')}>
        {({ runs, total }) => {
          const others = runs.filter((other) => !isSameRun(run, other));
          return (
            <div className="run-choices stack">
              <ul aria-label={say('compare.choices')}>
                {others.map((other) => (
                  <li key={keyOf(other)}>
                    <RunLink
                      run={other}
                      note={
                        (other.result === 'ok' && other.work_brief && say(workPhrase(other.work_brief))) || undefined
                      }
                      href={hereWith({
                        with: other.run_id,
                        with_project: other.project === run.project ? null : other.project,
                      })}
                    />
                  </li>
                ))}
              </ul>
              {others.length === 0 && <p className="muted">{say('compare.find.none')}</p>}
              {total > runs.length && (
                <p className="muted">{say('compare.find.more', { count: total - runs.length })}</p>
              )}
            </div>
          );
        }}
      </Loaded>
    </>
  );
}

function Chosen({ run, other }: { run: RunView; other: RunRef }): ReactNode {
  const isSwapped = useParam('swap') !== '';
  return (
    <Loaded query={useQuery(queries.run(other))} failure={say('compare.failure')}>
      {(found) => {
        const isEarlier = (found.started_at ?? '') <= (run.started_at ?? '');
        const [from, to] = isEarlier === isSwapped ? [run, found] : [found, run];
        return (
          <>
            <div className="compared-runs">
              <span className="muted">{say('compare.first')}</span>
              <RunLink run={from} />
              <Link href={hereWith({ with: null, with_project: null, swap: null })} className="button quiet">
                {say('compare.chooseAnother')}
              </Link>
              <span className="muted">{say('compare.second')}</span>
              <RunLink run={to} />
              <Link href={hereWith({ swap: isSwapped ? null : 1 })} replace className="button quiet">
                <ArrowUpDown aria-hidden />
                {say('compare.swap')}
              </Link>
            </div>
            <Comparison from={from} to={to} />
          </>
        );
      }}
    </Loaded>
  );
}
