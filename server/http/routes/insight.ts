import { z } from 'zod';
import { Facets, Histogram, Overview, Security } from '../../../shared/api/insight.ts';
import { Results } from '../../../shared/api/results.ts';
import { MINUTE } from '../../../shared/base/time.ts';
import { facetsFor } from '../../queries/insight/facets.ts';
import { histogramOf } from '../../queries/insight/histogram.ts';
import { overviewFor } from '../../queries/insight/overview.ts';
import { securityFor } from '../../queries/insight/security.ts';
import { resultsFor } from '../../queries/results/results.ts';
import { selectRuns } from '../../queries/select.ts';
import type { Workspace } from '../../store/store.ts';
import { type Api, answers, Filtered } from './schemas.ts';

const Binning = Filtered.extend({
  bins: z.coerce.number().int().min(1).max(500).default(60),
  zone: z.coerce.number().int().min(-1440).max(1440).default(0).describe('Minutes east of UTC, for where days begin'),
});

const ResultsRequest = Filtered.extend({
  project: z.string().optional(),
  depvar: z.string().optional(),
  term: z.string().optional(),
  skip: z.coerce.number().int().min(0).optional().describe('How many of the latest specifications to pass over'),
});

export function insightRoutes(api: Api, workspace: Workspace): void {
  api.get(
    '/facets',
    { schema: { summary: 'Counts of the values under each key', querystring: Filtered, response: answers(Facets) } },
    ({ query }) => facetsFor(workspace, query.q),
  );

  api.get(
    '/histogram',
    { schema: { summary: 'Runs over time, by result', querystring: Binning, response: answers(Histogram) } },
    async ({ query }) => histogramOf(await selectRuns(workspace, query.q), query.bins, query.zone * MINUTE),
  );

  api.get(
    '/overview',
    { schema: { summary: 'Totals, durations and rankings', querystring: Filtered, response: answers(Overview) } },
    ({ query }) => overviewFor(workspace, query.q),
  );

  api.get(
    '/results',
    {
      schema: {
        summary: 'One coefficient in every specification',
        querystring: ResultsRequest,
        response: answers(Results),
      },
    },
    ({ query }) => resultsFor(workspace, query),
  );

  api.get(
    '/security',
    { schema: { summary: 'Security decisions, grouped', querystring: Filtered, response: answers(Security) } },
    ({ query }) => securityFor(workspace, query.q),
  );
}
