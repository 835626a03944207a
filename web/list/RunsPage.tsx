import './RunsPage.css';
import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ServerStatus } from '../../shared/api/status.ts';
import type { Sort } from '../../shared/model/vocabulary.ts';
import { withPeriod } from '../../shared/query/edit.ts';
import { Histogram } from '../charts/Histogram.tsx';
import { setParams, useOpenRun, useParam } from '../data/address.ts';
import { queries } from '../data/queries.ts';
import { ExportButton } from '../exports/ExportDialog.tsx';
import { deferred } from '../ui/deferred.tsx';
import { Select } from '../ui/Select.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { FacetMenus } from './FacetMenus.tsx';
import { NoRunsYet } from './NoRunsYet.tsx';
import { QueryBar } from './QueryBar.tsx';
import { RunList } from './RunList.tsx';
import { RunningNow } from './RunningNow.tsx';

const RunPane = deferred(async () => (await import('../run/RunPane.tsx')).RunPane);

const SORTS: Record<Sort, string> = { newest: 'Newest first', oldest: 'Oldest first', longest: 'Longest first' };
const NO_BINS = { bin_ms: 0, bins: [] };

export function RunsPage({ status }: { status: ServerStatus }): ReactNode {
  const open = useOpenRun();
  return (
    <div className="runs-page" data-split={open !== null}>
      {open === null && <h1 className="unseen">Runs</h1>}
      {status.runs === 0 ? <NoRunsYet projects={status.projects} /> : <RunBrowser isNarrow={open !== null} />}
      {open && <RunPane run={open} />}
    </div>
  );
}

function RunBrowser({ isNarrow }: { isNarrow: boolean }): ReactNode {
  const query = useParam('q');
  const sort = useParam('sort') || 'newest';
  const [isReading, setReading] = useState(false);
  const firstPage = useQuery(queries.firstPage({ q: query, sort }));
  const facets = useQuery(queries.facets(query)).data?.facets ?? {};
  const histogram = useQuery(queries.histogram(query, isNarrow ? 60 : 120)).data ?? NO_BINS;
  const setQuery = (q: string, replace = false): void => setParams({ q }, { replace });

  return (
    <section className="run-browser" aria-label="Runs">
      <RunningNow keepsHeight={isReading} />
      <div className="filters stack">
        <div className="row">
          <QueryBar query={query} facets={facets} onChange={setQuery} />
          <ExportButton query={query} />
        </div>
        <div className="facet-row row">
          <FacetMenus query={query} facets={facets} onChange={setQuery} />
          <span className="pushed" />
          <Select label="Order" value={sort} options={SORTS} onChange={(next) => setParams({ sort: next })} />
        </div>
        <Histogram
          histogram={histogram}
          height={40}
          onSelect={(from, until) => setQuery(withPeriod(query, from, until))}
        />
      </div>
      <Loaded query={firstPage} failure="That query cannot be answered">
        {(page) =>
          page.total > 0 ? (
            <RunList key={JSON.stringify(page.selection)} firstPage={page} onReading={setReading} />
          ) : (
            <Empty icon={SearchX} title="No run matches">
              <button type="button" className="button" onClick={() => setQuery('')}>
                Clear the query
              </button>
            </Empty>
          )
        }
      </Loaded>
    </section>
  );
}
