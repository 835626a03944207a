import { DiagLogLevel, diag } from '@opentelemetry/api';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { groupBy } from '../../shared/collections.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Run } from '../../shared/runs/run.ts';
import { UNRELATED } from '../../shared/view/related.ts';
import type { Project } from '../index/project.ts';
import type { Workspace } from '../index/workspace.ts';
import { inBatches } from '../pace.ts';
import { packageVersion } from '../package.ts';
import { viewOf } from '../views/run.ts';
import { maskFor } from './masks.ts';
import { type ExportedSpan, spansOf } from './otlp-spans.ts';

const RUNS_PER_REQUEST = 200;

export interface Delivery {
  readonly delivered: number;
  /** The runs that were not delivered, or not whole. After a failed request, no more are tried. */
  readonly undelivered: readonly Run[];
  readonly cause: string | null;
}

/** Sends runs to an OTLP/HTTP endpoint. The exporter reads OTEL_EXPORTER_OTLP_HEADERS and its kin by itself. */
export class Forwarder {
  readonly #workspace: Workspace;
  readonly #exporter: OTLPTraceExporter;
  #rejection: string | null = null;

  constructor(workspace: Workspace, endpoint: string) {
    this.#workspace = workspace;
    this.#exporter = new OTLPTraceExporter({ url: tracesUrl(endpoint) });
    // A backend can accept a request and still reject spans in it. The exporter tells only its logger.
    const warn = (_: string, details?: unknown): void => {
      const rejected = /"rejectedSpans":"?([1-9]\d*)/.exec(String(details))?.[1];
      if (rejected) this.#rejection = `the backend rejected ${rejected} of the spans: ${String(details)}`;
    };
    const ignore = (): void => undefined;
    diag.setLogger({ warn, error: ignore, info: ignore, debug: ignore, verbose: ignore }, DiagLogLevel.WARN);
  }

  async send(runs: readonly Run[], onProgress?: (delivered: number) => void): Promise<Delivery> {
    let delivered = 0;
    for await (const batch of inBatches(runs, RUNS_PER_REQUEST)) {
      await this.#workspace.refresh();
      const byProject = [...groupBy(batch, (run) => this.#workspace.project(run.project))];
      const cause = await this.#export(byProject.flatMap(([project, inProject]) => tracesOf(project, inProject)));
      if (cause !== null) return { delivered, undelivered: runs.slice(delivered), cause };
      delivered += batch.length;
      onProgress?.(delivered);
    }
    return { delivered, undelivered: [], cause: null };
  }

  close(): Promise<void> {
    return this.#exporter.shutdown();
  }

  #export(spans: ExportedSpan[]): Promise<string | null> {
    this.#rejection = null;
    return new Promise((resolve) => {
      this.#exporter.export(spans, ({ error }) => resolve(error ? describe(error) : this.#rejection));
    });
  }
}

function tracesOf(project: Project, runs: readonly Run[]): ExportedSpan[] {
  const mask = maskFor([project], { paths: false, logs: false });
  const service = project.edition.location.vtCodeFile === null ? 'mcp-for-stata' : 'vtcode';
  const origin = {
    resource: resourceFromAttributes({
      'service.name': process.env.OTEL_SERVICE_NAME || service,
      'statamcp.project': project.name,
    }),
    instrumentationScope: { name: 'statamcp-dashboard', version: packageVersion() },
  };
  const current = runs.map((run) => project.edition.trail.runs.get(run.id)).filter((run) => run !== undefined);
  return current.flatMap((run) => spansOf(viewOf(project, project.resolve(run), [], UNRELATED), mask, origin));
}

function tracesUrl(endpoint: string): string {
  const url = URL.parse(endpoint);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new Refusal('usage', 'The endpoint must be an http or https URL, such as http://localhost:4318.');
  }
  if (url.pathname === '/') url.pathname = '/v1/traces';
  return url.href;
}

function describe(error: Error & { code?: unknown }): string {
  return typeof error.code === 'number'
    ? `the backend answered ${error.code} ${error.message}`
    : error.message || String(error.code);
}
