import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Overview } from '../../shared/api/insight.ts';
import { RESULTS } from '../../shared/model/vocabulary.ts';
import { formatCount, plural } from '../../shared/text/format.ts';
import { Histogram } from '../charts/Histogram.tsx';
import { Tiles } from '../charts/Tiles.tsx';
import { runsHref, useParam } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { InsightPage, PeriodPicker } from '../ui/InsightPage.tsx';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { Connections } from './Connections.tsx';
import { Durations } from './Durations.tsx';
import { Rankings } from './Rankings.tsx';

export function OverviewPage(): ReactNode {
  const query = useParam('q');
  return (
    <InsightPage title="Overview" tools={<PeriodPicker />}>
      <Loaded query={useQuery(queries.overview(query))} failure="The overview cannot be shown">
        {(overview) => (
          <div className="columns">
            <Lead overview={overview} query={query} />
            {overview.runs > 0 && (
              <>
                <Tiles
                  tiles={RESULTS.map((result) => ({
                    href: runsHref(query, `result:${result}`),
                    tone: result,
                    label: say(`result.${result}`),
                    count: overview.results[result],
                  }))}
                />
                <Section title="Activity" note="Click or drag to see the runs" wide>
                  <Histogram query={query} height={130} />
                </Section>
                <Durations durations={overview.durations} query={query} />
                <Rankings overview={overview} query={query} />
              </>
            )}
            <Connections overview={overview} />
          </div>
        )}
      </Loaded>
    </InsightPage>
  );
}

function Lead({ overview, query }: { overview: Overview; query: string }): ReactNode {
  const { runs, completed, hidden_failures, completed_unknown } = overview;
  if (runs === 0) return <p className="lead">{query ? 'No call matches.' : 'No call has been recorded.'}</p>;
  if (completed === 0) return <p className="lead">No call was recorded as completed.</p>;
  const share = (100 * hidden_failures) / completed;
  return (
    <p className="lead">
      Of <Link href={runsHref(query, 'status:completed')}>{plural(completed, 'call')} recorded as completed</Link>,{' '}
      {hidden_failures === 0 ? (
        'none is known to have failed'
      ) : (
        <Link href={runsHref(query, 'is:hidden_failure')}>
          {formatCount(hidden_failures)} ({share < 1 ? 'under 1' : Math.round(share)}%) really failed
        </Link>
      )}
      .{' '}
      {completed_unknown > 0 && (
        <>
          For{' '}
          <Link href={runsHref(query, 'status:completed outcome:unknown')}>{formatCount(completed_unknown)} more</Link>,
          no log shows how it went.
        </>
      )}
    </p>
  );
}
