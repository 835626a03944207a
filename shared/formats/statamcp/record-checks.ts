import { asText, limitDepth } from '../../base/json.ts';
import { NO_PROBLEMS, type Problem, problem } from '../../model/issue.ts';
import type { DecisionRecord, EvidenceRecord, UnreadRecord } from '../../model/records.ts';
import { quoted, truncate } from '../../text/format.ts';

/** What can be found wrong with a record by looking at it alone. */
export function checkRecord(record: EvidenceRecord): readonly Problem[] {
  if (record.kind === 'unread') return [whyUnread(record)];
  if (record.kind === 'checkpoint' || record.kind === 'span') return NO_PROBLEMS;

  const problems: Problem[] = [];
  if (record.time === null) {
    problems.push(problem('timestamp_invalid', 'The time of this record is absent or cannot be read as a time.'));
  }
  if (record.kind === 'call') {
    if (record.status === null) {
      problems.push(problem('event_unknown', `VT Code has no status ${quoted(asText(record.fields.status))}.`));
    }
    return problems;
  }
  if (record.runId === null) {
    problems.push(problem('run_id_missing', 'This record has no run_id, so it cannot be joined to a run.'));
  }
  if (record.kind === 'snapshot' && record.sha256 === null) {
    problems.push(problem('snapshot_hash_invalid', 'Its sha256 is not 64 hex digits, so the code cannot be found.'));
  }
  if (record.kind === 'decision') problems.push(...checkDecision(record));
  return problems;
}

export function checkDecision({
  id,
  decision,
  executed,
}: Pick<DecisionRecord, 'id' | 'decision' | 'executed'>): Problem[] {
  const problems: Problem[] = [];
  if (id === null) {
    problems.push(
      problem('security_event_id_missing', 'This decision has no security_event_id, so no run can name it.'),
    );
  }
  if (decision !== 'blocked' && decision !== 'warning') {
    problems.push(
      problem('security_decision_invalid', `The decision is ${quoted(decision)}, not "blocked" or "warning".`),
    );
  } else if (executed !== (decision === 'warning')) {
    const message = `A "${decision}" decision must have executed: ${decision === 'warning'}, and this one does not.`;
    problems.push(problem('security_execution_inconsistent', message));
  }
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
