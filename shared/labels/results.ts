import type { RunSummary } from '../api/runs.ts';
import type { Effect, Outcome, Result, Status } from '../model/vocabulary.ts';
import { riskLabel } from './security.ts';
import { stepLabel } from './steps.ts';

export const STATUS_LABELS: Record<Status, string> = {
  running: 'Running',
  completed: 'Completed',
  failed: 'Failed',
  blocked: 'Blocked',
  timeout: 'Timed out',
  interrupted: 'Interrupted',
  cancelled: 'Cancelled',
  incomplete: 'No ending',
};

export const OUTCOME_LABELS: Record<Outcome, string> = {
  ok: 'OK',
  stata_error: 'Stata error',
  timed_out: 'Timed out',
  crashed: 'Crashed',
  not_started: 'Not started',
  step_failed: 'Step failed',
  unknown: 'Unknown',
};

export const RESULT_LABELS: Record<Result, string> = {
  ok: 'OK',
  completed: 'Other completed',
  running: 'Running',
  unclear: 'Unclear',
  blocked: 'Blocked',
  failed: 'Failed',
};

export const EFFECT_LABELS: Record<Effect, string> = {
  prevented: 'Prevented',
  warned: 'Warned',
  inconsistent: 'Inconsistent',
};

export function outcomeLabel({ outcome, return_code }: RunSummary): string | null {
  if (outcome === null) return null;
  return return_code === null ? OUTCOME_LABELS[outcome] : `Error r(${return_code})`;
}

/** The one or two words that best say how a run went. */
export function headline(run: RunSummary): string {
  const outcomeSaysMore = run.status === 'completed' || (run.outcome !== 'ok' && run.outcome !== 'unknown');
  return (outcomeSaysMore ? outcomeLabel(run) : null) ?? STATUS_LABELS[run.status];
}

/** The most telling detail of a run, for one line of a list. */
export function detail(run: RunSummary): string | null {
  if (run.risk_type !== null) return riskLabel(run.risk_type);
  const step = run.open_step && `${run.status === 'running' ? '' : 'Last step: '}${stepLabel(run.open_step)}`;
  return run.stata_message ?? run.error_message ?? step;
}

/** What a call was aimed at. The producer repeats the tool's name when there is nothing else. */
export function target({ source_path, tool }: RunSummary): string | null {
  return source_path === tool ? null : source_path;
}
