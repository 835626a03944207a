import { message } from '../messages/message.ts';
import type { Issue } from './issue.ts';
import { issue, quote } from './issue.ts';
import type { DecisionRecord } from './records.ts';

export const NO_TIME = issue('timestamp_invalid', message('issue.record.no_time'));

export function checkDecision({
  id,
  decision,
  executed,
}: Pick<DecisionRecord, 'id' | 'decision' | 'executed'>): Issue[] {
  const issues: Issue[] = [];
  if (id === null) {
    issues.push(issue('security_event_id_missing', message('issue.decision.no_id')));
  }
  if (decision !== 'blocked' && decision !== 'warning') {
    issues.push(issue('security_decision_invalid', message('issue.decision.invalid', { decision: quote(decision) })));
  } else if (executed !== (decision === 'warning')) {
    const said = decision === 'blocked' ? 'issue.decision.block_executed' : 'issue.decision.warning_unexecuted';
    issues.push(issue('security_execution_inconsistent', message(said)));
  }
  return issues;
}
