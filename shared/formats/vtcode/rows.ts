import { asAmount, asObject, asText, type JsonObject } from '../../base/json.ts';
import { asTime } from '../../base/time.ts';
import type { CallRecord } from '../../model/records.ts';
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
const TARGET_ARGUMENTS = ['dofile_path', 'data_path', 'file_path', 'path', 'url', 'command', 'cmd', 'pattern', 'query'];

/** Reads a `ToolAuditEntry`. It has no id of its own: the index names it after its line. */
export function readCall(fields: JsonObject): CallRecord {
  const input = asObject(fields.arguments_redacted);
  const target = TARGET_ARGUMENTS.map((name) => asText(input?.[name])).find(Boolean);
  return {
    kind: 'call',
    runId: null,
    tool: asText(fields.tool_name),
    time: asTime(fields.timestamp_unix_ms),
    fields,
    status: STATUS_OF.get(fields.status) ?? null,
    durationMs: asAmount(fields.duration_ms),
    source: target ? truncate(target, 500) : null,
    reason: asText(fields.reason),
    call: {
      sessionId: asText(fields.session_id),
      turnId: asText(fields.turn_id),
      argumentsHash: asText(fields.arguments_hash),
      resultHash: asText(fields.result_hash),
      flagged: fields.prompt_injection_flagged === true,
    },
  };
}
