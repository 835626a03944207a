import { ServerStatus } from '../../../shared/api/status.ts';
import { statusOf } from '../../queries/status.ts';
import type { Workspace } from '../../store/store.ts';
import { EventStreams } from '../event-streams.ts';
import { type Api, answers } from './schemas.ts';

export function liveRoutes(api: Api, workspace: Workspace, demo: boolean): void {
  const status = (): ServerStatus => statusOf(workspace, demo);
  const streams = new EventStreams(workspace, status);

  api.get(
    '/status',
    { schema: { summary: 'What is open, and how far indexing has got', response: answers(ServerStatus) } },
    status,
  );

  const description =
    '`runs` carries `{runs}`, the summaries that changed. `reset` means refetch. `files` means that /api/files may have changed. `status` is /api/status.';
  api.get('/events', { exposeHeadRoute: false, schema: { summary: 'Server-sent events', description } }, (_, reply) =>
    reply.type('text/event-stream').header('x-accel-buffering', 'no').send(streams.open()),
  );
}
