import { quoted } from '../text/format.ts';
import type { Problem } from './issue.ts';
import { problem } from './issue.ts';
import type { DecisionRecord } from './records.ts';

export const NO_TIME = problem('timestamp_invalid', 'The time of this record is absent or cannot be read as a time.');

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
