import { Readable } from 'node:stream';
import { z } from 'zod';
import { CodeView, LogMatches, LogPage } from '../../../shared/api/stata.ts';
import { RunSteps } from '../../../shared/api/steps.ts';
import { LIMITS } from '../../../shared/base/limits.ts';
import { Refusal } from '../../../shared/messages/refusal.ts';
import type { Encoding } from '../../../shared/stata/encodings.ts';
import { isSmcl } from '../../../shared/text/paths.ts';
import { codeOf } from '../../queries/code.ts';
import { logPageOf, withLog } from '../../queries/log/log.ts';
import { logBytes } from '../../queries/log/log-bytes.ts';
import { searchLog } from '../../queries/log/log-search.ts';
import { stepsOf } from '../../queries/steps.ts';
import type { Workspace } from '../../store/store.ts';
import { type Api, answers, Chosen, Decoded, InProject, RunId } from './schemas.ts';

const offset = z.coerce.number().int().min(0);
const OfCode = Decoded.extend({
  copy: z
    .enum(['saved', 'matching'])
    .default('saved')
    .describe("`matching`: for an altered copy, the project's file if it has the recorded hash"),
});
const OfLog = Decoded.extend({ format: z.enum(['text', 'smcl']).default('text') });
const LogPlace = OfLog.extend({ from: offset.optional(), before: offset.optional(), around: offset.optional() });
const LogSearch = OfLog.extend({ text: z.string().min(1).max(LIMITS.queryLength), from: offset.default(0) });

export function stataRoutes(api: Api, workspace: Workspace): void {
  const encodingOf = (query: z.infer<typeof Decoded>): Encoding => query.encoding ?? workspace.encoding;

  const codeSchema = {
    summary: 'The code that ran, hashed now',
    params: RunId,
    querystring: OfCode,
    response: answers(CodeView),
  };
  api.get('/runs/:run_id/code', { schema: codeSchema }, async ({ params, query, say }) => {
    const { project, run } = await workspace.find(params.run_id, query.project);
    return codeOf(project, run, { copy: query.copy, encoding: encodingOf(query), say }).view;
  });

  const bytesSchema = { summary: 'The exact bytes of that code', params: RunId, querystring: OfCode };
  api.get('/runs/:run_id/code/bytes', { schema: bytesSchema }, async ({ params, query, say }, reply) => {
    const { project, run } = await workspace.find(params.run_id, query.project);
    const { view, bytes } = codeOf(project, run, { copy: query.copy, say });
    if (bytes === null) throw new Refusal('absent', view.explanation);
    return reply.type('application/octet-stream').header('content-disposition', 'attachment').send(bytes);
  });

  const encodingSchema = { summary: 'Decode every log in this encoding from now on', params: Chosen };
  api.put('/encoding/:encoding', { schema: encodingSchema }, ({ params }, reply) => {
    workspace.chooseEncoding(params.encoding);
    return reply.code(204).send();
  });

  const stepsSchema = {
    summary: 'The commands that the log shows, with their lines of code and their times',
    params: RunId,
    querystring: InProject,
    response: answers(RunSteps),
  };
  api.get('/runs/:run_id/steps', { schema: stepsSchema }, async ({ params, query }) => {
    const { project, run } = await workspace.find(params.run_id, query.project);
    return stepsOf(project, run);
  });

  const pageSchema = {
    summary: "A page of the run's log, by byte offset",
    params: RunId,
    querystring: LogPlace,
    response: answers(LogPage),
  };
  api.get('/runs/:run_id/log', { schema: pageSchema }, async ({ params, query }) => {
    const { project, run } = await workspace.find(params.run_id, query.project);
    return logPageOf(project, run, query.format, query, encodingOf(query));
  });

  const logBytesSchema = { summary: 'The exact bytes of that log', params: RunId, querystring: OfLog };
  api.get('/runs/:run_id/log/bytes', { schema: logBytesSchema }, async ({ params, query }, reply) => {
    const { project, run } = await workspace.find(params.run_id, query.project);
    const { size, chunks } = logBytes((use) => withLog(project, run, query.format, use));
    reply.type('application/octet-stream').headers({ 'content-disposition': 'attachment', 'content-length': size });
    return reply.send(Readable.from(chunks, { objectMode: false }));
  });

  const searchSchema = {
    summary: 'The lines of the log that hold a text',
    params: RunId,
    querystring: LogSearch,
    response: answers(LogMatches),
  };
  api.get('/runs/:run_id/log/search', { schema: searchSchema }, async ({ params, query }) => {
    const { project, run } = await workspace.find(params.run_id, query.project);
    return withLog(project, run, query.format, (open, file) =>
      searchLog(open, query.text, query.from, { smcl: isSmcl(file), encoding: encodingOf(query) }),
    );
  });
}
