import type { Random } from '../random.ts';
import { type Fields, type Micros, unixNanos } from './encoding.ts';
import type { ProjectFolder } from './project-folder.ts';

/** Above the highest process id that Linux and macOS hand out, so it is never alive. */
export const DEAD_PID = 4_194_304;

export const PROTOCOL_VERSION = '2025-11-25';

export type Client = { name: string; version: string };

/** What a server process carries from one call to the next. */
export interface Server {
  readonly folder: ProjectFolder;
  readonly random: Random;
  client: Client;
  pid: number;
  nextRequestId: number;
  latestLogName: string;
}

export interface Span {
  name: string;
  traceId: string;
  id: string;
  parentId: string | null;
  start: Micros;
  attributes: Fields;
}

export function requestSpan(random: Random, method: string, requestId: string, start: Micros): Span {
  return {
    name: method,
    traceId: random.hex(32),
    id: random.hex(16),
    parentId: null,
    start,
    attributes: {
      'jsonrpc.request.id': requestId,
      'mcp.method.name': method,
      'mcp.protocol.version': PROTOCOL_VERSION,
    },
  };
}

export function spanRecord(span: Span, pid: number, end: Micros, errorType?: string): Fields {
  return {
    name: span.name,
    process_id: pid,
    trace_id: span.traceId,
    span_id: span.id,
    parent_span_id: span.parentId,
    kind: span.parentId === null ? 'SERVER' : 'INTERNAL',
    status: errorType ? 'ERROR' : 'UNSET',
    start_time_unix_nano: unixNanos(span.start),
    end_time_unix_nano: unixNanos(end),
    duration_ms: (end - span.start) / 1000,
    attributes: { ...span.attributes, 'error.type': errorType },
  };
}

export function shakeHands(server: Server, at: Micros): void {
  server.nextRequestId = 0;
  for (const [index, method] of ['initialize', 'tools/list'].entries()) {
    const span = requestSpan(server.random, method, String(server.nextRequestId++), at + index * 2000);
    server.folder.appendDebug('traces', spanRecord(span, server.pid, span.start + server.random.integer(20, 900)));
  }
}
