import { z } from 'zod';
import { ExportKind, ExportPreview } from '../../../shared/api/exports.ts';
import { contentsOf } from '../../exports/contents.ts';
import { EXPORTERS } from '../../exports/exporters.ts';
import { selectSome } from '../../queries/select.ts';
import type { Workspace } from '../../store/store.ts';
import { type Api, answers, Filtered } from './schemas.ts';

const flag = z.stringbool().default(false);
const request = {
  params: z.object({ kind: ExportKind }),
  querystring: Filtered.extend({ results: flag, code: flag, logs: flag, records: flag, paths: flag }),
};

const MEDIA_TYPES = { report: 'text/html; charset=utf-8', bundle: 'application/zip', csv: 'text/csv; charset=utf-8' };

export function exportRoutes(api: Api, workspace: Workspace): void {
  api.get(
    '/exports/:kind/preview',
    { schema: { summary: 'What an export would hold', ...request, response: answers(ExportPreview) } },
    async ({ params: { kind }, query: { q, ...extras }, say }) => {
      const [runs, options] = [await selectSome(workspace, q), { query: q, ...extras }];
      const prepared = await EXPORTERS[kind](workspace, runs, options, say);
      return { runs: runs.length, contents: contentsOf(kind, options, runs, say), ...(await prepared.cautions()) };
    },
  );

  api.get(
    '/exports/:kind',
    { schema: { summary: 'A report, a bundle or a CSV file', ...request } },
    async ({ params: { kind }, query: { q, ...extras }, say }, reply) => {
      const prepared = await EXPORTERS[kind](workspace, await selectSome(workspace, q), { query: q, ...extras }, say);
      return reply.type(MEDIA_TYPES[kind]).header('content-disposition', 'attachment').send(prepared.content());
    },
  );
}
