import {
  type Attributes,
  type HrTime,
  type SpanContext,
  SpanKind,
  SpanStatusCode,
  TraceFlags,
} from '@opentelemetry/api';
import type { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer';
import type { RunSummary } from '../../../shared/api/runs.ts';
import { groupBy } from '../../../shared/base/collections.ts';
import { effectOf } from '../../../shared/model/decision-effect.ts';
import { isDebugStream } from '../../../shared/model/format.ts';
import type { Decision, Run } from '../../../shared/model/run.ts';
import { type RunLine, recordsOfKind } from '../../../shared/model/run-records.ts';
import { lastEvidence } from '../../../shared/waterfall/rows.ts';
import { buildSpans } from '../../queries/run/spans.ts';
import type { Project } from '../../store/store.ts';
import { sha256 } from '../../system/sha256.ts';
import { exportedSummary, type MaskText, withoutFreeText } from '../exported-run.ts';
import { exportedAttributes, type Scalar } from '../listed-fields.ts';
import type { Mask } from '../masking/mask.ts';

export type ExportedSpan = Parameters<typeof ProtobufTraceSerializer.serializeRequest>[0][number];
export type TraceOrigin = Pick<ExportedSpan, 'resource' | 'instrumentationScope'>;

const BILLION = 1e9;
const START = /"start_time_unix_nano":\s*(\d{1,10})(\d{9})\s*[,}]/;
const END = /"end_time_unix_nano":\s*(\d{1,10})(\d{9})\s*[,}]/;

/** A run as one trace. Recorded spans keep their ids and times; whatever is made up is the same every time. */
export function traceOf(
  project: Project,
  run: Run,
  mask: Mask,
  { resource, instrumentationScope }: TraceOrigin,
): ExportedSpan[] {
  const maskText = withoutFreeText(run, mask);
  const lines = debugLines(project, run);
  const spans = buildSpans(run, lines);
  const traceId = validId(spans.find((span) => span.trace_id)?.trace_id ?? `trace of ${run.id}`, 32);
  const context = (id: string): SpanContext => ({ traceId, spanId: validId(id, 16), traceFlags: TraceFlags.SAMPLED });
  const runStart = later([0, 0], run.startedAt);

  return spans.map((span) => {
    const isRoot = span.parent_span_id === null;
    const recorded =
      span.basis === 'span' ? lines.find(({ file, line }) => line === span.line && file === span.file) : undefined;
    const start = exactTime(START, recorded) ?? later(runStart, span.start_ms);
    const duration = span.duration_ms ?? lastEvidence(spans) - span.start_ms;
    const parent = isRoot ? recorded && recordsOfKind([recorded], 'span')[0]?.record.parentSpanId : span.parent_span_id;
    const attributes = exportedAttributes(span.attributes, maskText);
    attributes['statamcp.span.basis'] = span.basis;
    if (span.duration_ms === null) attributes['statamcp.span.never_closed'] = true;
    if (isRoot) assign(attributes, runFacts(exportedSummary(run, maskText)));
    const own = context(span.span_id);
    return {
      resource,
      instrumentationScope,
      name: maskText(span.name),
      kind: isRoot ? SpanKind.SERVER : SpanKind.INTERNAL,
      spanContext: () => own,
      parentSpanContext: parent ? context(parent) : undefined,
      startTime: start,
      endTime: exactTime(END, recorded) ?? later(start, duration),
      duration: later([0, 0], duration),
      status: {
        code: span.failed || (isRoot && run.result === 'failed') ? SpanStatusCode.ERROR : SpanStatusCode.UNSET,
      },
      attributes,
      events: (isRoot && run.decisions?.map((decision) => decisionEvent(decision, run, maskText))) || [],
      links: [],
      ended: true,
      droppedAttributesCount: 0,
      droppedEventsCount: 0,
      droppedLinksCount: 0,
    };
  });
}

/**
 * A trace needs only these from disk. Debug records are read a kind at a time, the latest written first, until
 * the span of the whole call turns up: it is written last, and the spans before it say all that checkpoints do.
 */
function debugLines(project: Project, run: Run): readonly RunLine[] {
  const byStream = groupBy(project.recordsOf(run), (ref) => {
    const { stream } = project.placeOf(ref).file;
    return isDebugStream(stream) ? stream : null;
  });
  let lines: RunLine[] = [];
  for (const refs of [...byStream.values()].reverse()) {
    lines = [...project.reread(run, refs).lines, ...lines];
    if (recordsOfKind(lines, 'span').some(({ record }) => record.isRoot)) break;
  }
  return lines;
}

type Facts = Record<string, Scalar | null | undefined>;

function runFacts(run: RunSummary): Facts {
  return {
    'statamcp.run_id': run.run_id,
    'statamcp.tool.name': run.tool,
    'statamcp.status': run.status,
    'statamcp.outcome': run.outcome,
    'statamcp.return_code': run.return_code,
    'statamcp.source': run.source_path,
    'statamcp.code.sha256': run.sha256,
    'statamcp.client.name': run.client?.name,
    'statamcp.error': run.error_message,
    'statamcp.prompt_injection_flagged': run.flagged || null,
    'session.id': run.session_id,
  };
}

function decisionEvent(decision: Decision, run: Run, maskText: MaskText): ExportedSpan['events'][number] {
  const masked = (text: string | null): string | null => text && maskText(text);
  const facts = {
    security_event_id: masked(decision.id),
    decision: masked(decision.decision),
    stage: masked(decision.stage),
    risk_type: masked(decision.riskType),
    executed: decision.executed,
    standing: effectOf(decision, run),
    findings: JSON.stringify(decision.findings.map(({ line, type }) => ({ line, type: maskText(type) }))),
  };
  return {
    name: 'statamcp.security_decision',
    time: later([0, 0], decision.time ?? run.startedAt),
    attributes: assign({}, facts),
  };
}

function assign(attributes: Attributes, facts: Facts): Attributes {
  for (const name in facts) {
    const value = facts[name];
    if (value !== null && value !== undefined) attributes[name] = value;
  }
  return attributes;
}

/** Nanosecond times have more digits than `JSON.parse` keeps, so they are read from the line's text. */
function exactTime(field: RegExp, line: RunLine | undefined): HrTime | null {
  const found = line && field.exec(line.text);
  return found ? [Number(found[1]), Number(found[2])] : null;
}

/** To the microsecond, which is what the ledgers record. */
function later([seconds, nanos]: HrTime, ms: number): HrTime {
  const micros = Math.round(ms * 1000);
  const wholeSeconds = Math.floor(micros / 1e6);
  const sum = nanos + (micros - wholeSeconds * 1e6) * 1000;
  const total = seconds + wholeSeconds + Math.floor(sum / BILLION);
  return total < 0 ? [0, 0] : [total, sum % BILLION];
}

function validId(id: string, digits: number): string {
  return id.length === digits && /^[0-9a-f]+$/.test(id) && /[^0]/.test(id) ? id : sha256(id).slice(0, digits);
}
