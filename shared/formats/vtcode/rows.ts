import { asAmount, asObject, asText, type JsonObject } from '../../base/json.ts';
import { asTime } from '../../base/time.ts';
import { message } from '../../messages/message.ts';
import type { Issue } from '../../model/issue.ts';
import { issue, quote } from '../../model/issue.ts';
import { NO_TIME } from '../../model/record-checks.ts';
import type { CallRecord, EvidenceRecord, SourceKind } from '../../model/records.ts';
import type { Status } from '../../model/vocabulary.ts';
import { truncate } from '../../text/format.ts';

const STATUS_OF = new Map<unknown, Status>([
  ['success', 'completed'],
  ['failure', 'failed'],
  ['timeout', 'timeout'],
  ['cancelled', 'cancelled'],
  ['blocked', 'blocked'],
]);

/** Arguments that say what a call was aimed at, most telling first. */
const TARGET_ARGUMENTS = Object.entries<SourceKind>({
  dofile_path: 'path',
  data_path: 'path',
  file_path: 'path',
  path: 'path',
  url: 'path',
  command: 'command',
  cmd: 'command',
  pattern: 'text',
  query: 'text',
});

/** Reads a `ToolAuditEntry`. */
export function readCall(fields: JsonObject): CallRecord {
  const input = asObject(fields.arguments_redacted);
  const [argument = '', sourceKind = 'path'] = TARGET_ARGUMENTS.find(([name]) => asWords(input?.[name])) ?? [];
  const target = asWords(input?.[argument]);
  return {
    kind: 'call',
    idPrefix: 'vt_',
    runId: null,
    tool: asText(fields.tool_name),
    time: asTime(fields.timestamp_unix_ms),
    fields,
    status: STATUS_OF.get(fields.status) ?? null,
    durationMs: asAmount(fields.duration_ms),
    source: target ? truncate(target, 500) : null,
    sourceKind,
    reason: asText(fields.reason),
    agent: {
      sessionId: asText(fields.session_id),
      turnId: asText(fields.turn_id),
      argumentsHash: asText(fields.arguments_hash),
      resultHash: asText(fields.result_hash),
      flagged: fields.prompt_injection_flagged === true,
    },
  };
}

/** A command may be given as an array of its words. */
function asWords(value: unknown): string | null {
  if (!Array.isArray(value) || !value.every((word) => typeof word === 'string')) return asText(value);
  return asText(value.map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word))).join(' '));
}

export function checkCall({ time, fields }: EvidenceRecord): Issue[] {
  const issues = time === null ? [NO_TIME] : [];
  if (STATUS_OF.has(fields.status)) return issues;
  return [
    ...issues,
    issue('event_unknown', message('issue.record.vtcode_status', { status: quote(asText(fields.status)) })),
  ];
}
