import { DiagLogLevel, diag } from '@opentelemetry/api';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { groupBy } from '../../shared/base/collections.ts';
import { Refusal } from '../../shared/messages/refusal.ts';
import type { Run } from '../../shared/model/run.ts';
import { UNRELATED } from '../queries/run/related.ts';
import { viewOf } from '../queries/run/view.ts';
import type { Project, Workspace } from '../store/store.ts';
import { packageVersion } from '../system/package.ts';
import { inBatches } from '../system/slices.ts';
import { maskFor } from './masks.ts';
import { type ExportedSpan, spansOf } from './otlp-spans.ts';

const RUNS_PER_REQUEST = 200;
const BAD_REQUEST = 400;

export interface Delivery {
  readonly delivered: number;
  /** The runs that were not delivered, or not whole. After a failed request, no more are tried. */
  readonly undelivered: readonly Run[];
  /** How many of those, from the first, the backend read and turned down. OTLP forbids sending them again. */
  readonly rejected: number;
  readonly cause: string | null;
}

interface Failure {
  readonly cause: string;
  readonly isFinal: boolean;
}

/** Sends runs to an OTLP/HTTP endpoint. The exporter reads OTEL_EXPORTER_OTLP_HEADERS and its kin by itself. */
export class Forwarder {
  readonly #workspace: Workspace;
  readonly #exporter: OTLPTraceExporter;
  #rejection: Failure | null = null;

  constructor(workspace: Workspace, endpoint: string) {
    this.#workspace = workspace;
    this.#exporter = new OTLPTraceExporter({ url: tracesUrl(endpoint) });
    // A backend can accept a request and still reject spans in it. The exporter tells only its logger.
    const warn = (_: string, details?: unknown): void => {
      const rejected = /"rejectedSpans":"?([1-9]\d*)/.exec(String(details))?.[1];
      if (rejected)
        this.#rejection = { cause: `the backend rejected ${rejected} of the spans: ${String(details)}`, isFinal: true };
    };
    const ignore = (): void => undefined;
    diag.setLogger({ warn, error: ignore, info: ignore, debug: ignore, verbose: ignore }, DiagLogLevel.WARN);
  }

  async send(runs: readonly Run[], onProgress?: (delivered: number) => void): Promise<Delivery> {
    let delivered = 0;
    for await (const batch of inBatches(runs, RUNS_PER_REQUEST)) {
      await this.#workspace.refresh();
      await this.#workspace.readLogs(batch);
      const byProject = [...groupBy(batch, (run) => this.#workspace.project(run.project))];
      const failure = await this.#export(byProject.flatMap(([project, inProject]) => tracesOf(project, inProject)));
      if (failure)
        return {
          delivered,
          undelivered: runs.slice(delivered),
          rejected: failure.isFinal ? batch.length : 0,
          cause: failure.cause,
        };
      delivered += batch.length;
      onProgress?.(delivered);
    }
    return { delivered, undelivered: [], rejected: 0, cause: null };
  }

  close(): Promise<void> {
    return this.#exporter.shutdown();
  }

  #export(spans: ExportedSpan[]): Promise<Failure | null> {
    this.#rejection = null;
    return new Promise((resolve) => {
      this.#exporter.export(spans, ({ error }) => resolve(error ? failureOf(error) : this.#rejection));
    });
  }
}

function tracesOf(project: Project, runs: readonly Run[]): ExportedSpan[] {
  const mask = maskFor([project], { paths: false, logs: false });
  const service = project.location.format.producer.toLowerCase().replaceAll(' ', '');
  const origin = {
    resource: resourceFromAttributes({
      'service.name': process.env.OTEL_SERVICE_NAME || service,
      'statamcp.project': project.name,
    }),
    instrumentationScope: { name: 'statamcp-dashboard', version: packageVersion() },
  };
  const current = runs.map((run) => project.run(run.id)).filter((run) => run !== undefined);
  return current.flatMap((run) => spansOf(viewOf(project, run, [], UNRELATED), mask, origin));
}

function tracesUrl(endpoint: string): string {
  const url = URL.parse(endpoint);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new Refusal('usage', 'The endpoint must be an http or https URL, such as http://localhost:4318.');
  }
  if (url.pathname === '/') url.pathname = '/v1/traces';
  return url.href;
}

function failureOf({ code, message }: Error & { code?: unknown }): Failure {
  if (typeof code === 'number')
    return { cause: `the backend answered ${code} ${message}`, isFinal: code === BAD_REQUEST };
  // For 429, 502, 503 and 504 the exporter retries for a while, and then keeps the status to itself.
  const isBusy = message.includes('retryable status');
  return {
    cause: isBusy ? 'the backend is busy or unavailable' : `the request failed (${message || code})`,
    isFinal: false,
  };
}
