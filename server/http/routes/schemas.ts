import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import { validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { Failure } from '../../../shared/api/status.ts';
import { ENCODINGS } from '../../../shared/stata/encodings.ts';

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** Responses are built from the types of their schemas, so checking each again would only cost time. */
export const SCHEMA_CONTROLLER = {
  compilersFactory: { buildValidator: () => validatorCompiler as never, buildSerializer: () => () => JSON.stringify },
};

export const Filtered = z.object({
  q: z.string().default('').describe('A query, such as status:blocked tool:stata_do'),
});
export const RunId = z.object({ run_id: z.string() });
export const InProject = z.object({
  project: z.string().optional().describe('Needed when several projects have the run'),
});
export const Chosen = z.object({ encoding: z.enum(ENCODINGS) });
export const Decoded = InProject.extend(Chosen.partial().shape);

export function answers<Schema extends z.ZodType>(schema: Schema): { 200: Schema; '4xx': typeof Failure } {
  return { 200: schema, '4xx': Failure };
}
