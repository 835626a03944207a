import { asText, limitDepth } from '../../base/json.ts';
import { type Problem, problem } from '../../model/issue.ts';
import { checkDecision, NO_TIME } from '../../model/record-checks.ts';
import type { EvidenceRecord, UnreadRecord } from '../../model/records.ts';
import { quoted, truncate } from '../../text/format.ts';

/** What can be found wrong with a record by looking at it alone. */
export function checkRecord(record: EvidenceRecord): readonly Problem[] {
  if (record.kind === 'unread') return [whyUnread(record)];
  const problems: Problem[] = record.time === null ? [NO_TIME] : [];
  if (record.runId === null) {
    problems.push(problem('run_id_missing', 'This record has no run_id, so it cannot be joined to a run.'));
  }
  if (record.kind === 'snapshot' && record.sha256 === null) {
    problems.push(problem('snapshot_hash_invalid', 'Its sha256 is not 64 hex digits, so the code cannot be found.'));
  }
  if (record.kind === 'decision') problems.push(...checkDecision(record));
  return problems;
}

function whyUnread({ cause, fields }: UnreadRecord): Problem {
  if (cause === 'event') {
    return problem('event_unknown', `The event ${quoted(asText(fields.event))} is neither a start nor a known ending.`);
  }
  if ('timestamp_unix_ms' in fields) {
    return problem('unsupported_schema', 'This looks like a VT Code row. Pass the file itself as PATH to read it.');
  }
  const version = truncate(JSON.stringify(limitDepth(fields.schema_version)) ?? 'absent', 40);
  return problem(
    'unsupported_schema',
    `Its schema_version is ${version}, not 1, so it is shown raw and not interpreted.`,
  );
}
