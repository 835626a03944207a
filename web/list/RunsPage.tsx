import './RunsPage.css';
import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import type { ServerStatus } from '../../shared/api/status.ts';
import { SORTS } from '../../shared/model/vocabulary.ts';
import { Histogram } from '../charts/Histogram.tsx';
import { hereWith, setParams, useOpenRun, useParam } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { ExportButton } from '../exports/ExportButton.tsx';
import { deferred } from '../ui/deferred.tsx';
import { PeriodSelect } from '../ui/PeriodSelect.tsx';
import { Select } from '../ui/Select.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { FacetMenus } from './FacetMenus.tsx';
import { NoRunsYet } from './NoRunsYet.tsx';
import { QueryBar } from './QueryBar.tsx';
import { RunList } from './RunList.tsx';
import { RunningNow } from './RunningNow.tsx';

const RunPane = deferred(async () => (await import('../run/RunPane.tsx')).RunPane);

export function RunsPage({ status }: { status: ServerStatus }): ReactNode {
  const open = useOpenRun();
  return (
    <div className="runs-page" data-split={open !== null}>
      {open === null && <h1 className="unseen">{say('page.runs')}</h1>}
      {status.runs === 0 ? <NoRunsYet projects={status.projects} /> : <RunBrowser />}
      {open && <RunPane run={open} />}
    </div>
  );
}

function RunBrowser(): ReactNode {
  const query = useParam('q');
  const sort = useParam('sort') || 'newest';
  const [isReading, setReading] = useState(false);
  const firstPage = useQuery(queries.firstPage({ q: query, sort }));
  const setQuery = (q: string, replace = false): void => setParams({ q }, { replace });
  const sorts = Object.fromEntries(SORTS.map((order) => [order, say(`sort.${order}`)]));
  const noteReading = useCallback((isNowReading: boolean) => {
    // Whoever reads the list is about to open a run.
    if (isNowReading) RunPane.preload();
    setReading(isNowReading);
  }, []);

  return (
    <section className="run-browser" aria-label={say('page.runs')}>
      <div className="filters stack">
        <div className="row">
          <QueryBar query={query} placeholder={say('filter.placeholder')} onChange={setQuery} />
          <ExportButton query={query} />
        </div>
        <div className="facet-row row">
          <FacetMenus query={query} onChange={setQuery} />
          <span className="pushed" />
          <PeriodSelect />
          <Select
            label={say('sort.label')}
            value={sort}
            options={sorts}
            onChange={(next) => setParams({ sort: next })}
          />
        </div>
        <Histogram query={query} height={40} hrefOf={(q) => hereWith({ q })} />
      </div>
      <Loaded query={firstPage} failure={say('list.failure')}>
        {(page) =>
          page.total > 0 ? (
            <RunList key={JSON.stringify(page.selection)} firstPage={page} onReading={noteReading} />
          ) : (
            <Empty icon={SearchX} title={say('list.noMatch')}>
              <button type="button" className="button" onClick={() => setQuery('')}>
                {say('list.clearQuery')}
              </button>
            </Empty>
          )
        }
      </Loaded>
      <RunningNow keepsHeight={isReading} />
    </section>
  );
}
