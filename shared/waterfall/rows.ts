import type { Span } from '../api/run-view.ts';
import { groupBy } from '../base/collections.ts';

export interface WaterfallRow {
  readonly id: string;
  readonly depth: number;
  readonly hasChildren: boolean;
  readonly start: number;
  readonly end: number;
}

export interface SpanRow extends WaterfallRow {
  readonly span: Span;
  /** The time that none of its children accounts for. */
  readonly selfMs: number;
}

/** The last instant that the spans themselves show. */
export function lastEvidence(spans: readonly Span[]): number {
  return spans.reduce((last, span) => Math.max(last, span.start_ms + (span.duration_ms ?? 0)), 0);
}

/** The tree in reading order. Spans that are still open are drawn up to `openUntil`. */
export function waterfallRows(spans: readonly Span[], openUntil: number): SpanRow[] {
  const childrenOf = groupBy(spans, (span) => span.parent_span_id);
  const endOf = (span: Span): number =>
    span.duration_ms === null ? Math.max(span.start_ms, openUntil) : span.start_ms + span.duration_ms;
  const rows: SpanRow[] = [];
  const pending = spans.filter((span) => span.parent_span_id === null).map((span) => ({ span, depth: 0 }));
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { span, depth } = next;
    const children = childrenOf.get(span.span_id) ?? [];
    const [start, end] = [span.start_ms, endOf(span)];
    let covered = 0;
    let reached = start;
    for (const child of children) {
      const childEnd = Math.min(end, endOf(child));
      covered += Math.max(0, childEnd - Math.max(reached, child.start_ms));
      reached = Math.max(reached, childEnd);
    }
    rows.push({
      id: span.span_id,
      span,
      depth,
      hasChildren: children.length > 0,
      start,
      end,
      selfMs: Math.max(0, end - start - covered),
    });
    for (const child of children.toReversed()) pending.push({ span: child, depth: depth + 1 });
  }
  return rows;
}

export function withoutCollapsed<R extends WaterfallRow>(rows: readonly R[], collapsed: ReadonlySet<string>): R[] {
  let hiddenBelow = Infinity;
  return rows.filter(({ depth, id }) => {
    if (depth > hiddenBelow) return false;
    hiddenBelow = collapsed.has(id) ? depth : Infinity;
    return true;
  });
}
