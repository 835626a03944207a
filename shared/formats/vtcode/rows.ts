import { asAmount, asObject, asText, type JsonObject } from '../../base/json.ts';
import { asTime } from '../../base/time.ts';
import type { Problem } from '../../model/issue.ts';
import { problem } from '../../model/issue.ts';
import { NO_TIME } from '../../model/record-checks.ts';
import type { CallRecord, EvidenceRecord } from '../../model/records.ts';
import type { Status } from '../../model/vocabulary.ts';
import { quoted, truncate } from '../../text/format.ts';

const STATUS_OF = new Map<unknown, Status>([
  ['success', 'completed'],
  ['failure', 'failed'],
  ['timeout', 'timeout'],
  ['cancelled', 'cancelled'],
  ['blocked', 'blocked'],
]);

/** Arguments that say what a call was aimed at, most telling first. */
const TARGET_ARGUMENTS = ['dofile_path', 'data_path', 'file_path', 'path', 'url', 'command', 'cmd', 'pattern', 'query'];

/** Reads a `ToolAuditEntry`. */
export function readCall(fields: JsonObject): CallRecord {
  const input = asObject(fields.arguments_redacted);
  const target = TARGET_ARGUMENTS.map((name) => asWords(input?.[name])).find(Boolean);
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

export function checkCall({ time, fields }: EvidenceRecord): Problem[] {
  const problems = time === null ? [NO_TIME] : [];
  if (STATUS_OF.has(fields.status)) return problems;
  return [...problems, problem('event_unknown', `VT Code has no status ${quoted(asText(fields.status))}.`)];
}
