import { isOneOf } from '../../base/collections.ts';
import {
  asAmount,
  asArray,
  asBoolean,
  asObject,
  asSha256,
  asText,
  isObject,
  type JsonObject,
} from '../../base/json.ts';
import { parseTime } from '../../base/time.ts';
import type {
  Client,
  DecisionRecord,
  EndRecord,
  EvidenceRecord,
  GuardFinding,
  SnapshotRecord,
  StartRecord,
  UnreadRecord,
} from '../../model/records.ts';
import type { Status } from '../../model/vocabulary.ts';
import { logNameOf } from '../../text/paths.ts';

const ENDINGS = ['completed', 'failed', 'blocked', 'timeout', 'interrupted'] as const;
const CHOSEN_LOG_NAME = /^[\w.-]{1,128}$/;
const NO_IDS: readonly string[] = [];

/** Lines are told apart by their fields: a tool named `security` writes its lifecycle into the security ledger. */
export function readLedgerRecord(fields: JsonObject): EvidenceRecord {
  const { event } = fields;
  if (event === 'started') return readStart(fields);
  if (isOneOf(ENDINGS, event)) return readEnd(fields, event);
  const isDecision = event === undefined && ('security_event_id' in fields || 'decision' in fields);
  return isDecision ? readDecision(fields) : unread(fields, 'event');
}

export function readSnapshotRecord(fields: JsonObject): SnapshotRecord {
  return {
    kind: 'snapshot',
    runId: asText(fields.run_id),
    tool: asText(fields.tool),
    time: parseTime(fields.created_at),
    fields,
    sha256: asSha256(fields.sha256),
    sizeBytes: asAmount(fields.size_bytes),
    objectPath: asText(fields.snapshot_path),
    sourcePath: asText(fields.original_path),
  };
}

export function unread(fields: JsonObject, cause: UnreadRecord['cause']): UnreadRecord {
  const runId = asText(fields.run_id) ?? asText(asObject(fields.attributes)?.['statamcp.run_id']);
  return { kind: 'unread', runId, tool: null, time: null, fields, cause };
}

function readStart(fields: JsonObject): StartRecord {
  const input = asObject(fields.input);
  const logName = asText(input?.log_file_name);
  // The arguments are recorded before the tool coerces them, so "30" and "false" took effect as 30 and false.
  const timeout = typeof input?.timeout === 'string' ? Number(input.timeout) : input?.timeout;
  const replace = input?.is_replace_log;
  return {
    kind: 'start',
    runId: asText(fields.run_id),
    tool: asText(fields.tool),
    time: parseTime(fields.timestamp),
    fields,
    source: asText(fields.source_reference),
    client: readClient(fields.client),
    standalone: fields.interface === 'runtime',
    logName: logName !== null && CHOSEN_LOG_NAME.test(logName) ? logName : null,
    replacesLog: !(replace === false || replace === 0 || (typeof replace === 'string' && /^false$/i.test(replace))),
    timeoutSeconds: asAmount(timeout) || null,
  };
}

function readClient(value: unknown): Client | null {
  const client = asObject(value);
  const name = asText(client?.name);
  return name === null ? null : { name, version: asText(client?.version) };
}

function readEnd(fields: JsonObject, status: Status): EndRecord {
  const artifacts = asObject(fields.artifacts);
  const error = asObject(fields.error);
  const logPath = asText(artifacts?.text_log_path);
  const sha256 = asText(artifacts?.snapshot_sha256);
  const ids = fields.security_event_ids;
  return {
    kind: 'end',
    runId: asText(fields.run_id),
    tool: asText(fields.tool),
    time: parseTime(fields.timestamp),
    fields,
    status,
    durationMs: asAmount(fields.duration_ms),
    executed: asBoolean(fields.executed),
    error: error && { type: asText(error.type), message: asText(error.message) },
    decisionIds: ids === undefined ? NO_IDS : asArray(ids).flatMap((id) => asText(id) ?? []),
    sha256,
    logName: logPath && logNameOf(logPath),
    hasArtifacts: logPath !== null || sha256 !== null || asText(artifacts?.snapshot_path) !== null,
  };
}

function readDecision(fields: JsonObject): DecisionRecord {
  return {
    kind: 'decision',
    runId: asText(fields.run_id),
    tool: asText(fields.tool),
    time: parseTime(fields.timestamp),
    fields,
    id: asText(fields.security_event_id),
    decision: asText(fields.decision),
    stage: asText(fields.stage),
    riskType: asText(fields.risk_type),
    executed: asBoolean(fields.executed),
    findings: readFindings(fields.findings),
    sourcePath: asText(fields.source_path),
    sha256: asSha256(fields.source_sha256),
  };
}

function readFindings(value: unknown): GuardFinding[] {
  const findings = asArray(value)
    .filter(isObject)
    .map((found) => ({
      line: asAmount(found.line),
      type: asText(found.type) ?? 'unknown',
      rule_id: asText(found.rule_id),
    }));
  const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  return [...distinct.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.type < b.type ? -1 : 1));
}
