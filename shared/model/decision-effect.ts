import { checkDecision } from './record-checks.ts';
import { type Decision, hasEnded, isListed, type Run } from './run.ts';
import type { Effect } from './vocabulary.ts';

/** Whether the decision and the ending of its run tell one story. `event` with `executed` decides, never `is_error`. */
export function linksAgree(decision: Omit<Decision, 'ref'>, run: Run): boolean {
  if (!isListed(run) || decision.runId !== run.id || decision.tool !== run.tool) return false;
  if (!hasEnded(run)) return true;
  if (decision.id === null || !run.decisionIds?.includes(decision.id)) return false;
  if (decision.decision === 'blocked') return run.status === 'blocked' && run.executed === false && !run.hasArtifacts;
  return run.status !== 'blocked' || (run.decisions?.some((other) => other.decision === 'blocked') ?? false);
}

export function effectOf(decision: Omit<Decision, 'ref'>, run: Run): Effect {
  if (checkDecision(decision).length > 0 || !linksAgree(decision, run)) return 'inconsistent';
  return decision.decision === 'blocked' ? 'prevented' : 'warned';
}
