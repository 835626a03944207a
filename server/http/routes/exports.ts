import { Readable } from 'node:stream';
import { z } from 'zod';
import { ExportKind, type ExportOptions, ExportPreview } from '../../../shared/api/exports.ts';
import { contentsOf } from '../../../shared/labels/export-contents.ts';
import { Refusal } from '../../../shared/messages/refusal.ts';
import type { Run } from '../../../shared/model/run.ts';
import { writeTerm } from '../../../shared/query/syntax.ts';
import { RUN_COLUMNS } from '../../exports/csv.ts';
import { checkReportSize, reportOf } from '../../exports/report.ts';
import { selectSome } from '../../queries/select.ts';
import { summariesOf } from '../../queries/summary.ts';
import type { Project, Workspace } from '../../store/store.ts';
import { inBatches } from '../../system/slices.ts';
import { type Api, answers, Selection } from './schemas.ts';

const flag = z.stringbool().default(false);
const request = {
  params: z.object({ kind: ExportKind }),
  querystring: Selection.extend({ code: flag, logs: flag, paths: flag }),
};

const MEDIA_TYPES = { report: 'text/html; charset=utf-8', bundle: 'application/zip', csv: 'text/csv; charset=utf-8' };

export function exportRoutes(api: Api, workspace: Workspace): void {
  const previewSchema = { summary: 'What an export would hold', ...request, response: answers(ExportPreview) };
  api.get(
    '/exports/:kind/preview',
    { schema: previewSchema },
    async ({ params: { kind }, query: { q, ...included } }) => {
      const runs = await selectSome(workspace, q);
      if (kind === 'report') checkReportSize(runs.length);
      if (kind === 'bundle') onlyProjectOf(workspace, runs);
      return { runs: runs.length, contents: contentsOf(kind, { query: q, ...included }) };
    },
  );

  api.get(
    '/exports/:kind',
    { schema: { summary: 'A report, a bundle or a CSV file', ...request } },
    async ({ params: { kind }, query: { q, ...included } }, reply) => {
      const content = await exportOf(kind, workspace, await selectSome(workspace, q), { query: q, ...included });
      return reply.type(MEDIA_TYPES[kind]).header('content-disposition', 'attachment').send(content);
    },
  );
}

/** The zip and CSV libraries are loaded on first use, so that they do not delay start-up. */
async function exportOf(
  kind: ExportKind,
  workspace: Workspace,
  runs: readonly Run[],
  options: ExportOptions,
): Promise<Readable> {
  if (kind === 'report') return Readable.from(await reportOf(workspace, runs, options));
  if (kind === 'csv') return Readable.from(csvOf(workspace, runs));
  const { bundleOf } = await import('../../exports/bundle.ts');
  return bundleOf(onlyProjectOf(workspace, runs), runs, options);
}

async function* csvOf(workspace: Workspace, runs: readonly Run[]): AsyncGenerator<string> {
  const { csvHeader, csvRows } = await import('../../exports/csv-table.ts');
  yield csvHeader(RUN_COLUMNS);
  for await (const batch of inBatches(runs.toReversed(), 200))
    yield csvRows(RUN_COLUMNS, await summariesOf(workspace, batch));
}

function onlyProjectOf(workspace: Workspace, runs: readonly Run[]): Project {
  const [name = '', ...others] = new Set(runs.map((run) => run.project));
  if (others.length === 0) return workspace.project(name);
  throw new Refusal('usage', `A bundle holds one project. Add ${writeTerm('project', name)} to the query.`);
}
