import { z } from 'zod';
import { Excerpt, Integrity } from '../../../shared/api/integrity.ts';
import { isoTimeOrNull, MINUTE } from '../../../shared/base/time.ts';
import { readExcerpt } from '../../queries/integrity/excerpt.ts';
import { findIssues, integrityOf } from '../../queries/integrity/verify.ts';
import type { Workspace } from '../../store/store.ts';
import { inSlices } from '../../system/slices.ts';
import { type Api, answers } from './schemas.ts';

/** In a large project, a request soon after a look at every file looks again at only this many logs and do-files. */
const FILES_PER_REQUEST = 1000;
const FULL_LOOK_LASTS = MINUTE;
const Depth = z.object({
  files: z
    .literal('all')
    .optional()
    .describe('Look again at every log and saved do-file, even if that was done within the last minute'),
});
const OfLine = z.object({ project: z.string(), file: z.string(), line: z.coerce.number().int().min(1) });

export function integrityRoutes(api: Api, workspace: Workspace): void {
  let fullLookAt = 0;
  api.get(
    '/integrity',
    { schema: { summary: 'Every integrity check, run now', querystring: Depth, response: answers(Integrity) } },
    async ({ query, say }) => {
      await workspace.ready;
      const now = Date.now();
      const isSmall = workspace.projects.every(({ runs }) => runs.length <= FILES_PER_REQUEST);
      const isFull = isSmall || query.files === 'all' || Math.abs(now - fullLookAt) > FULL_LOOK_LASTS;
      const most = isFull ? Infinity : FILES_PER_REQUEST;
      const checks = workspace.projects.map(async (project) =>
        integrityOf(project, await findIssues(project, most), say),
      );
      const projects = await Promise.all(checks);
      if (isFull) fullLookAt = now;
      return { projects, older_files_as_of: isoTimeOrNull(isFull ? null : fullLookAt) };
    },
  );

  api.get(
    '/excerpt',
    { schema: { summary: 'A raw line among its neighbours', querystring: OfLine, response: answers(Excerpt) } },
    async ({ query }) => {
      await workspace.refresh();
      return inSlices(readExcerpt(workspace.project(query.project), query.file, query.line));
    },
  );
}
