import type { Connection } from '../../../shared/api/insight.ts';
import { getOrAdd } from '../../../shared/base/collections.ts';
import { asObject, asText } from '../../../shared/base/json.ts';
import { isoTimeOrNull } from '../../../shared/base/time.ts';
import type { SpanRecord } from '../../../shared/model/records.ts';
import type { IndexedFile } from '../records/indexed-file.ts';

const SPANS_SHOWN = 12;

/** A request that belongs to no run: a handshake, a listing of tools, a ping. */
interface ServerRequest {
  readonly name: string;
  readonly time: number | null;
  readonly durationMs: number | null;
  readonly failed: boolean;
  readonly processId: number | null;
  readonly protocol: string | null;
}

function toServerRequest({ step, time, durationMs, failed, processId, fields }: SpanRecord): ServerRequest {
  const protocol = asText(asObject(fields.attributes)?.['mcp.protocol.version']);
  return { name: step, time, durationMs, failed, processId, protocol };
}

/** The server's connections, as the debug files that are left show them. */
export class Connections {
  readonly #project: string;
  readonly #requests = new Map<IndexedFile, ServerRequest[]>();
  #all: Connection[] | null = null;

  constructor(project: string) {
    this.#project = project;
  }

  get all(): Connection[] {
    this.#all ??= connectionsOf([...this.#requests.values()].flat(), this.#project);
    return this.#all;
  }

  add(span: SpanRecord, file: IndexedFile): void {
    getOrAdd(this.#requests, file, () => []).push(toServerRequest(span));
    this.#all = null;
  }

  forget(file: IndexedFile): void {
    this.#requests.delete(file);
    this.#all = null;
  }
}

/** One connection for each server process, oldest first. A second `initialize` under one id means that the id was reused. */
function connectionsOf(requests: readonly ServerRequest[], project: string): Connection[] {
  const groups: ServerRequest[][] = [];
  const open = new Map<number | null, { group: ServerRequest[]; initialized: boolean }>();
  for (const request of requests.toSorted((a, b) => (a.time ?? 0) - (b.time ?? 0))) {
    const initializes = request.name.endsWith('initialize');
    let connection = open.get(request.processId);
    if (!connection || (initializes && connection.initialized)) {
      connection = { group: [], initialized: false };
      open.set(request.processId, connection);
      groups.push(connection.group);
    }
    connection.group.push(request);
    connection.initialized ||= initializes;
  }
  return groups.map((group) => describe(group, project));
}

function describe(requests: readonly ServerRequest[], project: string): Connection {
  const start = requests[0]?.time ?? null;
  return {
    project,
    process_id: requests[0]?.processId ?? null,
    started_at: isoTimeOrNull(start),
    protocols: [...new Set(requests.flatMap((request) => request.protocol ?? []))],
    requests: requests.length,
    spans: requests.slice(0, SPANS_SHOWN).map(({ name, time, durationMs, failed }) => ({
      name,
      offset_ms: time === null || start === null ? null : time - start,
      duration_ms: durationMs,
      failed,
    })),
  };
}
