import type { JsonObject } from '../base/json.ts';
import type { Status } from './vocabulary.ts';

export interface Client {
  readonly name: string;
  readonly version: string | null;
}

/** A path or URL, a shell command, or other free text, such as a search. */
export type SourceKind = 'path' | 'command' | 'text';

interface Common {
  readonly runId: string | null;
  readonly tool: string | null;
  readonly time: number | null;
  /** Everything the line held, unknown fields included. The index must not keep it. */
  readonly fields: JsonObject;
}

export interface StartRecord extends Common {
  readonly kind: 'start';
  readonly source: string | null;
  readonly client: Client | null;
  readonly standalone: boolean;
  readonly logName: string | null;
  readonly replacesLog: boolean;
  readonly timeoutSeconds: number | null;
}

export interface EndRecord extends Common {
  readonly kind: 'end';
  readonly status: Status;
  readonly durationMs: number | null;
  readonly executed: boolean | null;
  readonly error: { readonly type: string | null; readonly message: string | null } | null;
  readonly decisionIds: readonly string[];
  readonly sha256: string | null;
  readonly logName: string | null;
  /** Whether its artifacts name a snapshot or a log. */
  readonly hasArtifacts: boolean;
}

export interface GuardFinding {
  readonly line: number | null;
  readonly type: string;
  readonly rule_id: string | null;
}

export interface DecisionRecord extends Common {
  readonly kind: 'decision';
  readonly id: string | null;
  readonly decision: string | null;
  readonly stage: string | null;
  readonly riskType: string | null;
  readonly executed: boolean | null;
  /** In line order, without repeats. */
  readonly findings: readonly GuardFinding[];
  readonly sourcePath: string | null;
  readonly sha256: string | null;
}

export interface SnapshotRecord extends Common {
  readonly kind: 'snapshot';
  readonly sha256: string | null;
  readonly sizeBytes: number | null;
  readonly objectPath: string | null;
  /** The do-file that was copied. */
  readonly sourcePath: string | null;
}

export interface CheckpointRecord extends Common {
  readonly kind: 'checkpoint';
  /** `started`, `completed`, `failed`, or the watchdog's `slow`. */
  readonly event: string | null;
  readonly step: string;
  readonly traceId: string | null;
  readonly spanId: string | null;
  readonly durationMs: number | null;
  readonly errorType: string | null;
  readonly processId: number | null;
  /** It bears on the outcome even if it did not fail. */
  readonly isNotable: boolean;
}

export interface SpanRecord extends Common {
  readonly kind: 'span';
  readonly step: string;
  readonly traceId: string | null;
  readonly spanId: string | null;
  readonly parentSpanId: string | null;
  /** The span of the whole request, as opposed to one of its steps. */
  readonly isRoot: boolean;
  readonly failed: boolean;
  readonly durationMs: number | null;
  readonly errorType: string | null;
  readonly processId: number | null;
  /** It bears on the outcome even if it did not fail. */
  readonly isNotable: boolean;
}

/** A whole call in one row, written when it is over. */
export interface CallRecord extends Common {
  readonly kind: 'call';
  /** A row has no id of its own. It is given this, followed by the hash of its line. */
  readonly idPrefix: string;
  readonly status: Status | null;
  readonly durationMs: number | null;
  readonly source: string | null;
  readonly sourceKind: SourceKind;
  readonly reason: string | null;
  readonly agent: AgentFacts;
}

export interface AgentFacts {
  readonly sessionId: string | null;
  readonly turnId: string | null;
  readonly argumentsHash: string | null;
  readonly resultHash: string | null;
  readonly flagged: boolean;
}

/** A JSON object that this version cannot interpret. It is only ever shown raw. */
export interface UnreadRecord extends Common {
  readonly kind: 'unread';
  readonly cause: 'schema' | 'event';
}

export type DebugRecord = CheckpointRecord | SpanRecord;

export type EvidenceRecord =
  StartRecord | EndRecord | DecisionRecord | SnapshotRecord | DebugRecord | CallRecord | UnreadRecord;

/** Where a record stands: a file under the evidence root, and a line counted from 1. */
export interface LinePlace {
  readonly file: string;
  readonly line: number;
}

export interface Placed<T> extends LinePlace {
  readonly record: T;
}

export function isFailedStep(record: DebugRecord): boolean {
  return record.kind === 'span' ? record.failed && !record.isRoot : record.event === 'failed';
}

/** Whether it is still needed once its run has ended. */
export function bearsOnOutcome(record: DebugRecord): boolean {
  return record.isNotable || isFailedStep(record);
}
