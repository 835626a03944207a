import { z } from 'zod';
import { Attention } from '../../../shared/api/attention.ts';
import { DataAccess, Files, FileView } from '../../../shared/api/files.ts';
import { Failure } from '../../../shared/api/status.ts';
import type { Say } from '../../../shared/messages/wording.ts';
import { attentionOf } from '../../queries/files/attention.ts';
import { dataAccessOf } from '../../queries/files/data-access.ts';
import { fileViewOf } from '../../queries/files/file-view.ts';
import { filesOf } from '../../queries/files/files.ts';
import type { Workspace } from '../../store/store.ts';
import { type Api, answers, Decoded, Filtered } from './schemas.ts';

const OfProject = z.object({ project: z.string().optional().describe('By default, all of them') });
const OfFile = Decoded.extend({
  project: z.string().optional().describe('By default, the first'),
  path: z.string(),
});

export function projectRoutes(api: Api, workspace: Workspace): void {
  const filesSchema = { summary: 'Every file, with its state', querystring: OfProject, response: answers(Files) };
  const filesIn = (project: string | undefined, say: Say): Promise<Files> =>
    filesOf(workspace, say, project === undefined ? undefined : [workspace.project(project)]);
  api.get('/files', { schema: filesSchema }, ({ query, say }) => filesIn(query.project, say));

  api.get(
    '/files.csv',
    { schema: { summary: 'The same as CSV', querystring: OfProject } },
    async ({ query, say }, reply) => {
      const { filesCsv } = await import('../../exports/files-csv.ts');
      const csv = filesCsv((await filesIn(query.project, say)).files);
      return reply.type('text/csv; charset=utf-8').header('content-disposition', 'attachment').send(csv);
    },
  );

  const fileSchema = {
    summary: 'One file: its links, history and preview',
    querystring: OfFile,
    response: answers(FileView),
  };
  api.get('/file', { schema: fileSchema }, async ({ query, say }) => {
    await workspace.ready;
    const project = workspace.project(query.project ?? workspace.projects[0]?.name ?? '');
    return fileViewOf(project, query.path, say, query.encoding);
  });

  const attentionSchema = {
    summary: 'Unresolved problems, changed results and notices',
    querystring: Filtered,
    response: answers(Attention),
  };
  api.get('/attention', { schema: attentionSchema }, ({ query, say }) => attentionOf(workspace, query.q, say));

  const accessSchema = {
    summary: 'The data that each project read, and what it wrote outside its folder',
    querystring: Filtered,
    response: answers(DataAccess),
  };
  api.get('/data-access', { schema: accessSchema }, ({ query }) => dataAccessOf(workspace, query.q));

  const digestSchema = {
    summary: 'About a screenful of Markdown, for a person or an agent',
    querystring: Filtered,
    response: { 200: z.string(), '4xx': Failure },
  };
  api.get('/digest', { schema: digestSchema }, async ({ query, say }, reply) => {
    const { digestOf } = await import('../../exports/digest.ts');
    const digest = await digestOf(workspace, query.q, say);
    return reply.type('text/markdown; charset=utf-8').send(digest);
  });
}
