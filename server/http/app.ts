import { maxHeaderSize } from 'node:http';
import helmet from '@fastify/helmet';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type RouteOptions } from 'fastify';
import { Refusal } from '../../shared/messages/refusal.ts';
import type { Workspace } from '../store/store.ts';
import { requireKnownHost, requireToken } from './guard.ts';
import { addLanguage } from './language.ts';
import { sendPageFile } from './page-files.ts';
import { estimateRoutes } from './routes/estimates.ts';
import { exportRoutes } from './routes/exports.ts';
import { insightRoutes } from './routes/insight.ts';
import { integrityRoutes } from './routes/integrity.ts';
import { liveRoutes } from './routes/live.ts';
import { projectRoutes } from './routes/project.ts';
import { runRoutes } from './routes/runs.ts';
import type { Api } from './routes/schemas.ts';
import { SCHEMA_CONTROLLER } from './routes/schemas.ts';
import { stataRoutes } from './routes/stata.ts';

export interface AppOptions {
  /** Null only for the demo, which holds nobody's evidence. */
  readonly token: string | null;
  readonly allowedHosts: readonly string[];
  readonly onError: (error: unknown) => void;
}

const REFUSAL_STATUS = { usage: 400, absent: 404, ambiguous: 409 } as const;
const NOTHING = ["'none'"];
const SELF = ["'self'"];

/** Assembles the server. It does not listen. */
export async function buildApp(workspace: Workspace, options: AppOptions): Promise<FastifyInstance> {
  const app = Fastify({
    forceCloseConnections: true,
    routerOptions: { maxParamLength: maxHeaderSize },
    schemaController: SCHEMA_CONTROLLER,
  });
  app.setErrorHandler((error: FastifyError, _, reply) => sendError(error, reply, options));
  addLanguage(app);
  await app.register(helmet, {
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: NOTHING,
        scriptSrc: SELF,
        styleSrc: SELF,
        connectSrc: SELF,
        // A project's figures are previewed from data: URLs, since a plain link could not carry the token.
        imgSrc: [...SELF, 'data:'],
        baseUri: NOTHING,
        formAction: NOTHING,
        frameAncestors: NOTHING,
      },
    },
  });
  app.addHook('onRequest', requireKnownHost(options.allowedHosts));

  await app.register(async (api) => addApi(api.withTypeProvider(), workspace, options), { prefix: '/api' });

  app.setNotFoundHandler(sendPageFile);
  return app;
}

/** The token is required of this whole scope, so no route can be left open by mistake. */
function addApi(api: Api, workspace: Workspace, { token }: AppOptions): void {
  if (token !== null) api.addHook('onRequest', requireToken(token));
  api.addHook('onRequest', async (_, reply) => void reply.header('cache-control', 'no-store'));
  const routes: RouteOptions[] = [];
  api.addHook('onRoute', (route) => void routes.push({ ...route }));
  liveRoutes(api, workspace, token === null);
  runRoutes(api, workspace);
  stataRoutes(api, workspace);
  estimateRoutes(api, workspace);
  insightRoutes(api, workspace);
  projectRoutes(api, workspace);
  integrityRoutes(api, workspace);
  exportRoutes(api, workspace);
  api.get('/openapi.json', { schema: { summary: 'This description' } }, async () =>
    (await import('./openapi.ts')).describeApi(routes),
  );
  api.all('/*', { schema: { hide: true } }, () => {
    throw new Refusal('absent', 'There is no such route. /api/openapi.json lists them all.');
  });
}

function sendError(error: FastifyError, reply: FastifyReply, { onError }: AppOptions): FastifyReply {
  const { say } = reply.request;
  reply.type('application/json').removeHeader('content-disposition');
  if (error instanceof Refusal)
    return reply.code(REFUSAL_STATUS[error.kind]).send({ message: say(error.reason), choices: error.choices });
  if (error.statusCode && error.statusCode < 500) return reply.code(error.statusCode).send({ message: error.message });
  onError(error);
  return reply.code(500).send({ message: say('evidence.server_failed') });
}
