import { Readable } from 'node:stream';
import { z } from 'zod';
import { Estimates, type RunEstimate } from '../../../shared/api/estimates.ts';
import { LIMITS } from '../../../shared/base/limits.ts';
import { estimatesOf, runsWithTables } from '../../queries/estimates.ts';
import { pageOf } from '../../queries/page.ts';
import type { Workspace } from '../../store/store.ts';
import { type Api, answers, Filtered } from './schemas.ts';

const PageRequest = Filtered.extend({
  limit: z.coerce.number().int().min(1).max(LIMITS.pageSize).default(LIMITS.pageSize).describe('In runs'),
  cursor: z.string().optional(),
});

export function estimateRoutes(api: Api, workspace: Workspace): void {
  const schema = {
    summary: 'The coefficient tables that runs printed',
    querystring: PageRequest,
    response: answers(Estimates),
  };
  api.get('/estimates', { schema }, async ({ query }) => {
    const { runs, coverage } = await runsWithTables(workspace, query.q);
    const pageUpTo = (limit: number): ReturnType<typeof pageOf> => pageOf(runs, 'newest', limit, query.cursor);
    const estimates: RunEstimate[] = [];
    let [taken, rows] = [0, 0];
    for (const run of pageUpTo(query.limit).page) {
      taken++;
      for await (const tables of estimatesOf(workspace, [run], coverage)) {
        estimates.push(...tables);
        rows += tables.reduce((sum, { coefficients }) => sum + coefficients.length, 0);
      }
      if (rows >= LIMITS.coefficientsPerRun) break;
    }
    return { estimates, coverage, next_cursor: pageUpTo(taken).next };
  });

  const csvSchema = { summary: 'The same as CSV, a row a coefficient', querystring: Filtered };
  api.get('/estimates.csv', { schema: csvSchema }, async ({ query }, reply) => {
    const { runs, coverage } = await runsWithTables(workspace, query.q);
    const { estimatesCsv } = await import('../../exports/estimates-csv.ts');
    reply.type('text/csv; charset=utf-8').header('content-disposition', 'attachment; filename="estimates.csv"');
    return reply.send(Readable.from(estimatesCsv(estimatesOf(workspace, runs.toReversed(), coverage))));
  });
}
