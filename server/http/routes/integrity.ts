import { z } from 'zod';
import { Excerpt, Integrity, type ProjectIntegrity } from '../../../shared/api/integrity.ts';
import { readExcerpt } from '../../queries/integrity/excerpt.ts';
import { findIssues, integrityOf } from '../../queries/integrity/verify.ts';
import type { Project, Workspace } from '../../store/store.ts';
import { inSlices } from '../../system/slices.ts';
import { type Api, answers } from './schemas.ts';

const LinePlace = z.object({ project: z.string(), file: z.string(), line: z.coerce.number().int().min(1) });

export function integrityRoutes(api: Api, workspace: Workspace): void {
  api.get(
    '/integrity',
    { schema: { summary: 'Every integrity check, run now', response: answers(Integrity) } },
    async () => {
      await workspace.ready;
      return { projects: await Promise.all(workspace.projects.map(check)) };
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

async function check(project: Project): Promise<ProjectIntegrity> {
  return integrityOf(project, await findIssues(project));
}
