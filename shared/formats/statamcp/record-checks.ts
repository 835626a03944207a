import { asText, limitDepth } from '../../base/json.ts';
import { message, shortened } from '../../messages/message.ts';
import { type Issue, issue, quote } from '../../model/issue.ts';
import { checkDecision, NO_TIME } from '../../model/record-checks.ts';
import type { EvidenceRecord, UnreadRecord } from '../../model/records.ts';

/** What can be found wrong with a record by looking at it alone. */
export function checkRecord(record: EvidenceRecord): readonly Issue[] {
  if (record.kind === 'unread') return [whyUnread(record)];
  const issues: Issue[] = record.time === null ? [NO_TIME] : [];
  if (record.runId === null) {
    issues.push(issue('run_id_missing', message('issue.record.no_run')));
  }
  if (record.kind === 'snapshot' && record.sha256 === null) {
    issues.push(issue('snapshot_hash_invalid', message('issue.code.bad_hash')));
  }
  if (record.kind === 'decision') issues.push(...checkDecision(record));
  return issues;
}

function whyUnread({ cause, fields }: UnreadRecord): Issue {
  if (cause === 'event') {
    return issue('event_unknown', message('issue.record.event', { event: quote(asText(fields.event)) }));
  }
  if ('timestamp_unix_ms' in fields) {
    return issue('unsupported_schema', message('issue.record.vtcode'));
  }
  if (fields.schema_version === undefined) return issue('unsupported_schema', message('issue.record.no_schema'));
  const version = shortened(JSON.stringify(limitDepth(fields.schema_version)), 40);
  return issue('unsupported_schema', message('issue.record.schema', { version }));
}
