import { setTimeout } from 'node:timers/promises';
import { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer';
import { detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources';
import { getOrAdd } from '../../../shared/base/collections.ts';
import { MINUTE, SECOND } from '../../../shared/base/time.ts';
import { isListed, type Run } from '../../../shared/model/run.ts';
import { plural } from '../../../shared/text/format.ts';
import type { Project, Workspace } from '../../store/store.ts';
import { packageVersion } from '../../system/package.ts';
import { inBatches } from '../../system/slices.ts';
import type { Mask } from '../masking/mask.ts';
import { maskFor } from '../masking/mask-for.ts';
import type { BackendAnswer } from './answer.ts';
import type { Backend } from './backend.ts';
import { type ExportedSpan, type TraceOrigin, traceOf } from './trace.ts';

const RUNS_PER_REQUEST = 200;
const FIRST_PAUSE_MS = SECOND / 4;
const LONGEST_PAUSE_MS = 5 * SECOND;
/** Unless it is following: how often a request is made, and the longest Retry-After that is waited out. */
const MOST_ATTEMPTS = 5;
const LONGEST_WAIT_MS = 2 * MINUTE;

/** What became of some runs. */
export interface Delivery {
  readonly runs: readonly Run[];
  /** How many surely arrived whole. A backend that rejects spans says how many, and not which. */
  readonly delivered: number;
  readonly cause: string | null;
}

interface Listeners {
  /** When given, a backend that is unavailable is tried for ever, and this hears of it once each time. */
  readonly onOutage?: (runs: readonly Run[], cause: string) => void;
  readonly onWarning?: (message: string) => void;
}

/** Sends runs as traces, retrying only where OTLP allows it. */
export class Forwarder {
  readonly #workspace: Workspace;
  readonly #backend: Backend;
  readonly #listeners: Listeners;
  readonly #origins = new Map<Project, TraceOrigin>();
  readonly #spansPerRequest = Number(process.env.OTEL_BSP_MAX_EXPORT_BATCH_SIZE) || Infinity;

  constructor(workspace: Workspace, backend: Backend, listeners: Listeners = {}) {
    this.#workspace = workspace;
    this.#backend = backend;
    this.#listeners = listeners;
  }

  /** Accounts for every run, once. After an answer that would be the same for any request, no more are made. */
  async *send(runs: readonly Run[]): AsyncGenerator<Delivery> {
    await this.#workspace.readLogs(runs);
    const masks = new Map<Project, Mask>();
    let fatalCause: string | null = null;
    for await (const batch of inBatches(runs, RUNS_PER_REQUEST)) {
      if (fatalCause !== null) {
        yield { runs: batch, delivered: 0, cause: fatalCause };
        continue;
      }
      const { requests, vanished } = await this.#prepare(batch, masks);
      if (vanished.length > 0) yield { runs: vanished, delivered: 0, cause: 'their records are no longer on disk' };
      for (let request = requests.shift(); request; request = requests.shift()) {
        const answer: BackendAnswer =
          fatalCause === null ? await this.#post(request) : { kind: 'refused', cause: fatalCause, refusesAll: true };
        if (answer.kind === 'unavailable' || (answer.kind === 'refused' && answer.refusesAll))
          fatalCause = answer.cause;
        if (answer.kind === 'too_large' && request.length > 1) requests.unshift(...halvesOf(request));
        else yield this.#deliveryOf(runsIn(request), answer);
      }
    }
  }

  async #prepare(batch: readonly Run[], masks: Map<Project, Mask>): Promise<{ requests: Request[]; vanished: Run[] }> {
    // Debug files may have rotated since the last request.
    await this.#workspace.refresh();
    const [requests, vanished]: [Request[], Run[]] = [[], []];
    let room = 0;
    for (const listed of batch) {
      const project = this.#workspace.project(listed.project);
      const run = project.run(listed.id);
      if (!run || !isListed(run)) {
        vanished.push(listed);
        continue;
      }
      // Evidence that was rewritten has been indexed afresh.
      if (run !== listed) await project.readLogs([run]);
      const mask = getOrAdd(masks, project, () => maskFor([project], { paths: false, logs: false }));
      const spans = traceOf(
        project,
        run,
        mask,
        getOrAdd(this.#origins, project, () => originOf(project)),
      );
      if (requests.length === 0 || spans.length > room) {
        requests.push([]);
        room = this.#spansPerRequest;
      }
      requests.at(-1)?.push({ run: listed, spans });
      room -= spans.length;
    }
    return { requests, vanished };
  }

  async #post(request: Request): Promise<BackendAnswer> {
    const spans = request.flatMap((trace) => trace.spans);
    const body = ProtobufTraceSerializer.serializeRequest(spans) as Uint8Array;
    const { onOutage } = this.#listeners;
    for (let attempt = 1; ; attempt++) {
      const answer = await this.#backend.post(body);
      if (answer.kind !== 'unavailable') return answer;
      const backoff = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (attempt - 1)) * (0.8 + 0.4 * Math.random());
      const pause = Math.max(answer.retryAfterMs ?? 0, backoff);
      if (!onOutage && (attempt === MOST_ATTEMPTS || pause > LONGEST_WAIT_MS)) return answer;
      if (attempt === 1) onOutage?.(runsIn(request), answer.cause);
      await setTimeout(Math.min(pause, 2 ** 31 - 1));
    }
  }

  #deliveryOf(runs: readonly Run[], answer: BackendAnswer): Delivery {
    if (answer.kind !== 'accepted') return { runs, delivered: 0, cause: answer.cause };
    const { rejectedSpans, message } = answer;
    if (rejectedSpans > 0) {
      const cause = `the backend rejected ${plural(rejectedSpans, 'span')}${message && ` (${message})`}`;
      return { runs, delivered: Math.max(0, runs.length - rejectedSpans), cause };
    }
    if (message) this.#listeners.onWarning?.(message);
    return { runs, delivered: runs.length, cause: null };
  }
}

type Request = { readonly run: Run; readonly spans: readonly ExportedSpan[] }[];

function runsIn(request: Request): Run[] {
  return request.map(({ run }) => run);
}

function halvesOf(request: Request): Request[] {
  const middle = Math.ceil(request.length / 2);
  return [request.slice(0, middle), request.slice(middle)];
}

/** OTEL_RESOURCE_ATTRIBUTES and OTEL_SERVICE_NAME come on top. */
function originOf({ name, location }: Project): TraceOrigin {
  const service = location.format.producer.toLowerCase().replaceAll(' ', '');
  const own = resourceFromAttributes({ 'service.name': service, 'statamcp.project': name });
  return {
    resource: own.merge(detectResources({ detectors: [envDetector] })),
    instrumentationScope: { name: 'statamcp-dashboard', version: packageVersion() },
  };
}
