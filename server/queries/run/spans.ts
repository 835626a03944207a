import type { Span } from '../../../shared/api/run-view.ts';
import { groupBy } from '../../../shared/base/collections.ts';
import { asBoundedObject } from '../../../shared/base/json.ts';
import type { CheckpointRecord, Placed, SpanRecord } from '../../../shared/model/records.ts';
import type { Run } from '../../../shared/model/run.ts';
import { type RunLine, recordsOfKind } from '../../../shared/model/run-records.ts';

/** A step's checkpoints and its span are stamped separately, and disagree by up to about this much. */
const SLACK_MS = 0.5;

/** A run's steps as one tree, root first and then in order of their start. Every span but the root has its parent here. */
export function buildSpans(run: Run, lines: readonly RunLine[]): Span[] {
  const checkpoints = recordsOfKind(lines, 'checkpoint');
  const recorded = recordsOfKind(lines, 'span');
  const byId = new Map<string, Span>();
  // Each record of a step says more than the one before: opening, closing, span.
  const opened = checkpoints.filter(({ record }) => record.event === 'started');
  const closed = checkpoints.filter(({ record }) => record.event === 'completed' || record.event === 'failed');
  for (const placed of [...opened, ...closed, ...recorded]) {
    const span = toSpan(placed, run);
    byId.set(span.span_id, span);
  }

  const recordedRoot = recorded.find(({ record }) => record.isRoot);
  const root = (recordedRoot && byId.get(idOf(recordedRoot))) ?? inferRoot(run, byId, checkpoints);
  const steps = [...byId.values()]
    .filter((span) => span !== root)
    .sort((a, b) => a.start_ms - b.start_ms || endOf(b) - endOf(a));
  root.parent_span_id = null;
  root.parent_inferred = false;
  adoptOrphans(root, steps);
  return [root, ...steps];
}

function idOf({ record, file, line }: Placed<CheckpointRecord | SpanRecord>): string {
  return record.spanId ?? `${file}:${line}`;
}

function toSpan(placed: Placed<CheckpointRecord | SpanRecord>, run: Run): Span {
  const { record, file, line } = placed;
  const isSpan = record.kind === 'span';
  return {
    file,
    line,
    span_id: idOf(placed),
    trace_id: record.traceId,
    parent_span_id: isSpan ? record.parentSpanId : null,
    parent_inferred: false,
    name: record.step,
    role: run.format.roleOf?.(record.step) ?? null,
    basis: isSpan ? 'span' : 'checkpoints',
    start_ms: record.time === null ? 0 : roundToMicroseconds(record.time - run.startedAt),
    duration_ms: !isSpan && record.event === 'started' ? null : (record.durationMs ?? 0),
    failed: isSpan ? record.failed : record.event === 'failed',
    error_type: record.errorType,
    attributes: asBoundedObject(record.fields.attributes) ?? {},
  };
}

/** The root span is written last, so a call that is running or was killed has none. */
function inferRoot(run: Run, known: Map<string, Span>, checkpoints: readonly Placed<CheckpointRecord>[]): Span {
  const spans = [...known.values()].sort((a, b) => a.start_ms - b.start_ms);
  const watchdogsRoot = checkpoints.find(({ record }) => record.event === 'slow')?.record.spanId;
  const firstStepsParent = spans[0]?.role === 'first' ? spans[0].parent_span_id : null;
  let id = [watchdogsRoot, firstStepsParent].find((candidate) => candidate && !known.has(candidate));
  id ??= `root of ${run.id}`;
  // A step that shared the root's id would be its own parent.
  while (known.has(id)) id += "'";
  return {
    file: null,
    line: null,
    span_id: id,
    trace_id: spans.find((span) => span.trace_id)?.trace_id ?? null,
    parent_span_id: null,
    parent_inferred: false,
    name: run.standalone || run.agent ? run.tool : `tools/call ${run.tool}`,
    role: null,
    basis: 'ledger',
    start_ms: 0,
    duration_ms: run.status === 'running' || run.status === 'incomplete' ? run.durationMs : (run.durationMs ?? 0),
    failed: run.status === 'failed' || run.status === 'timeout',
    error_type: run.error?.type ?? null,
    attributes: {},
  };
}

/**
 * Gives each step without a known parent the innermost step that encloses it in time. A recorded parent counts only
 * if it leads to the root, so damaged ids cannot form a cycle.
 */
function adoptOrphans(root: Span, steps: readonly Span[]): void {
  const children = groupBy(steps, (step) => step.parent_span_id);
  const ids = new Set(steps.map((step) => step.span_id));
  const attached = new Set<Span>();
  const attach = (span: Span): void => {
    const family = [span];
    for (const member of family) {
      attached.add(member);
      for (const child of children.get(member.span_id) ?? []) if (!attached.has(child)) family.push(child);
    }
  };
  attach(root);

  const enclosing: Span[] = [];
  const isOrphan = (step: Span): boolean => step.parent_span_id === null || !ids.has(step.parent_span_id);
  for (const step of steps) {
    while (enclosing.length > 0 && !encloses(enclosing.at(-1) as Span, step)) enclosing.pop();
    if (!attached.has(step) && isOrphan(step)) adopt(step, enclosing.at(-1) ?? root);
    if (attached.has(step)) enclosing.push(step);
  }
  for (const step of steps) if (!attached.has(step)) adopt(step, root);

  function adopt(step: Span, parent: Span): void {
    step.parent_span_id = parent.span_id;
    step.parent_inferred = true;
    attach(step);
  }
}

function encloses(outer: Span, inner: Span): boolean {
  const middle = inner.start_ms + (inner.duration_ms ?? Number.MAX_SAFE_INTEGER) / 2;
  return middle < endOf(outer) && endOf(inner) <= endOf(outer) + SLACK_MS;
}

function endOf(span: Span): number {
  return span.duration_ms === null ? Number.MAX_VALUE : span.start_ms + span.duration_ms;
}

export function roundToMicroseconds(ms: number): number {
  return Math.round(ms * 1000) / 1000;
}
