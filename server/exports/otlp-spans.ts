import {
  type Attributes,
  type HrTime,
  type SpanContext,
  SpanKind,
  SpanStatusCode,
  TraceFlags,
} from '@opentelemetry/api';
import type { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { parse } from 'lossless-json';
import type { RunView, Span } from '../../shared/api/run-view.ts';
import { asObject, asText, type JsonObject } from '../../shared/base/json.ts';
import { parseTime } from '../../shared/base/time.ts';
import { lastEvidence } from '../../shared/waterfall/rows.ts';
import { sha256 } from '../system/sha256.ts';
import type { Mask } from './masking/mask.ts';

export type ExportedSpan = Parameters<OTLPTraceExporter['export']>[0][number];
type Origin = Pick<ExportedSpan, 'resource' | 'instrumentationScope'>;

const BILLION = 1_000_000_000n;

/** A run as one trace. Recorded spans keep their ids and times; whatever is made up is the same every time. */
export function spansOf(view: RunView, mask: Mask, { resource, instrumentationScope }: Origin): ExportedSpan[] {
  const traceId = validId(view.spans.find((span) => span.trace_id)?.trace_id ?? `trace of ${view.run_id}`, 32);
  const context = (id: string): SpanContext => ({ traceId, spanId: validId(id, 16), traceFlags: TraceFlags.SAMPLED });
  const runStart = nanoseconds(parseTime(view.started_at) ?? 0);
  const texts = new Map(view.records.map(({ file, line, text }) => [`${file}:${line}`, text]));

  return view.spans.map((span) => {
    const isRoot = span.parent_span_id === null;
    const recorded = span.basis === 'span' ? exactFields(texts.get(`${span.file}:${span.line}`) ?? '') : null;
    const start = asNanoseconds(recorded?.start_time_unix_nano) ?? runStart + nanoseconds(span.start_ms);
    const end =
      asNanoseconds(recorded?.end_time_unix_nano) ??
      start + nanoseconds(span.duration_ms ?? lastEvidence(view.spans) - span.start_ms);
    const parent = isRoot ? asText(recorded?.parent_span_id) : span.parent_span_id;
    return {
      resource,
      instrumentationScope,
      name: mask.text(span.name),
      kind: isRoot ? SpanKind.SERVER : SpanKind.INTERNAL,
      spanContext: () => context(span.span_id),
      parentSpanContext: parent ? context(parent) : undefined,
      startTime: hrTime(start),
      endTime: hrTime(end),
      duration: hrTime(end > start ? end - start : 0n),
      status: {
        code: span.failed || (isRoot && view.result === 'failed') ? SpanStatusCode.ERROR : SpanStatusCode.UNSET,
      },
      attributes: flatten(
        mask.value(Object.assign({}, span.attributes, provenance(span), isRoot ? runFacts(view) : null)),
      ),
      events: isRoot ? decisionEvents(view, runStart, mask) : [],
      links: [],
      ended: true,
      droppedAttributesCount: 0,
      droppedEventsCount: 0,
      droppedLinksCount: 0,
    };
  });
}

function provenance({ basis, duration_ms }: Span): JsonObject {
  return { 'statamcp.span.basis': basis, 'statamcp.span.never_closed': duration_ms === null || null };
}

function runFacts(view: RunView): JsonObject {
  return {
    'statamcp.run_id': view.run_id,
    'statamcp.tool.name': view.tool,
    'statamcp.status': view.status,
    'statamcp.outcome': view.outcome,
    'statamcp.return_code': view.return_code,
    'statamcp.source': view.source_path,
    'statamcp.code.sha256': view.sha256,
    'statamcp.client.name': view.client?.name,
    'statamcp.error': view.error_message,
    'statamcp.prompt_injection_flagged': view.flagged || null,
    'session.id': view.session_id,
  };
}

function decisionEvents({ decisions, lifecycle }: RunView, runStart: bigint, mask: Mask): ExportedSpan['events'] {
  return decisions.map(
    ({ file, line, security_event_id, decision, stage, risk_type, executed, standing, findings }) => {
      const offset = lifecycle.find((moment) => moment.file === file && moment.line === line)?.offset_ms ?? 0;
      const facts = {
        security_event_id,
        decision,
        stage,
        risk_type,
        executed,
        standing,
        findings: findings.map(({ line, type }) => ({ line, type })),
      };
      return {
        name: 'statamcp.security_decision',
        time: hrTime(runStart + nanoseconds(offset)),
        attributes: flatten(mask.value(facts)),
      };
    },
  );
}

/** An attribute is a string, a number or a boolean. Anything else goes as its JSON. */
function flatten(fields: JsonObject): Attributes {
  const present = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(
    present.map(([key, value]) => [key, typeof value === 'object' ? JSON.stringify(value) : value]),
  ) as Attributes;
}

/** Nanosecond times have more digits than `JSON.parse` keeps, so here numbers are read as their text. */
function exactFields(text: string): JsonObject | null {
  try {
    return asObject(parse(text, null, String));
  } catch {
    return null;
  }
}

function asNanoseconds(value: unknown): bigint | null {
  return typeof value === 'string' && /^\d{1,19}$/.test(value) ? BigInt(value) : null;
}

function nanoseconds(ms: number): bigint {
  return BigInt(Math.round(ms * 1000)) * 1000n;
}

function hrTime(nanos: bigint): HrTime {
  return nanos > 0n ? [Number(nanos / BILLION), Number(nanos % BILLION)] : [0, 0];
}

function validId(id: string, digits: number): string {
  return id.length === digits && /^[0-9a-f]+$/.test(id) && /[^0]/.test(id) ? id : sha256(id).slice(0, digits);
}
