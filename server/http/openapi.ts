import swagger from '@fastify/swagger';
import Fastify, { type RouteOptions } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { packageVersion } from '../system/package.ts';
import { SCHEMA_CONTROLLER } from './routes/schemas.ts';

/** The routes are described by a server of their own that never listens, so that the real one starts without this. */
export async function describeApi(routes: readonly RouteOptions[]): Promise<object> {
  const app = Fastify({ schemaController: SCHEMA_CONTROLLER, exposeHeadRoutes: false });
  await app.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      info: { title: 'statamcp-dashboard', version: packageVersion() },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      security: [{ token: [] }],
    },
  });
  for (const { method, url, schema = {}, handler } of routes) {
    if (method === 'GET' || method === 'PUT') app.route({ method, url, schema, handler });
  }
  await app.ready();
  return app.swagger();
}
