import type { JsonObject } from '../../shared/base/json.ts';
import type { MaskText } from './exported-run.ts';

export type Scalar = string | number | boolean;

/** The recorded attributes that may leave. `statamcp.source_ref` may not: a guess at a path can be tested against it. */
const ATTRIBUTES = new Set([
  'error.type',
  'gen_ai.operation.name',
  'gen_ai.tool.name',
  'jsonrpc.request.id',
  'mcp.method.name',
  'mcp.protocol.version',
  'rpc.response.status_code',
  'statamcp.run_id',
  'statamcp.tool.name',
  'statamcp.request.id',
  // A checkpoint has these without the prefix.
  ...['mode', 'platform', 'outcome', 'source_kind', 'suffix', 'occurrence', 'cache_enabled'].flatMap((name) => [
    name,
    `statamcp.${name}`,
  ]),
]);

export function exportedAttributes(recorded: JsonObject, maskText: MaskText): Record<string, Scalar> {
  return listedFields(recorded, ATTRIBUTES, maskText);
}

/** The fields that have one of these names and hold a single value. */
export function listedFields(
  fields: JsonObject,
  names: ReadonlySet<string>,
  maskText: MaskText,
): Record<string, Scalar> {
  const listed: Record<string, Scalar> = {};
  for (const name in fields) {
    const value = names.has(name) ? fields[name] : null;
    if (typeof value === 'string') listed[name] = maskText(value);
    else if (typeof value === 'number' || typeof value === 'boolean') listed[name] = value;
  }
  return listed;
}

/** The same, for one of this program's own objects. A field that is added to it later stays out. */
export function pick<T, Name extends keyof T>(from: T, names: readonly Name[], maskText: MaskText): Pick<T, Name> {
  const entries = names.map((name) => [name, typeof from[name] === 'string' ? maskText(from[name]) : from[name]]);
  return Object.fromEntries(entries) as Pick<T, Name>;
}
