import { z } from 'zod';
import { Excerpt, Integrity } from '../../../shared/api/integrity.ts';
import { readExcerpt } from '../../queries/integrity/excerpt.ts';
import { findIssues, integrityOf } from '../../queries/integrity/verify.ts';
import type { Workspace } from '../../store/store.ts';
import { inSlices } from '../../system/slices.ts';
import { type Api, answers } from './schemas.ts';

const FILES_PER_REQUEST = 1000;
const Depth = z.object({
  files: z
    .literal('all')
    .optional()
    .describe(`Look again at every log and saved do-file, not at ${FILES_PER_REQUEST} of each`),
});
const LinePlace = z.object({ project: z.string(), file: z.string(), line: z.coerce.number().int().min(1) });

export function integrityRoutes(api: Api, workspace: Workspace): void {
  api.get(
    '/integrity',
    { schema: { summary: 'Every integrity check, run now', querystring: Depth, response: answers(Integrity) } },
    async ({ query, say }) => {
      await workspace.ready;
      const most = query.files === 'all' ? Infinity : FILES_PER_REQUEST;
      const checks = workspace.projects.map(async (project) =>
        integrityOf(project, await findIssues(project, most), say),
      );
      return { projects: await Promise.all(checks) };
    },
  );

  api.get(
    '/excerpt',
    { schema: { summary: 'A raw line among its neighbours', querystring: LinePlace, response: answers(Excerpt) } },
    async ({ query }) => {
      await workspace.refresh();
      return inSlices(readExcerpt(workspace.project(query.project), query.file, query.line));
    },
  );
}
