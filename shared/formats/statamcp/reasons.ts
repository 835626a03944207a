import { SECOND } from '../../base/time.ts';
import { duration } from '../../labels/durations.ts';
import { stepLabel } from '../../labels/steps.ts';
import { english } from '../../messages/english.ts';
import { failedStep, stopOf } from '../../model/outcome.ts';
import { hasEnded, type Run } from '../../model/run.ts';
import { LOG_STATE_WORDS } from '../../stata/log-verdict.ts';
import { capitalized, formatCount } from '../../text/format.ts';

const ONLY_RETURNED = '“Completed” means only that the tool returned, whatever it returned.';

/** How a run's outcome follows from the evidence. It never quotes the log or the code, so any export may carry it. */
export function outcomeReasons(run: Run): string[] {
  const reasons = evidenceFor(run);
  if (run.status === 'completed' && run.outcome !== 'ok') reasons.push(ONLY_RETURNED);
  if (run.status === 'incomplete' && run.outcome !== 'ok' && run.outcome !== 'stata_error')
    reasons.push('A missing ending proves neither that it ran nor that it did not.');
  return reasons;
}

function evidenceFor(run: Run): string[] {
  switch (run.outcome) {
    case null:
      return [];
    case 'step_failed':
      return ['A debug record shows the failure. That is known only for as long as the debug records last.'];
    case 'not_started':
      return [
        'It ended without a saved copy of the code, which is made before Stata starts.',
        ...failedStepReason(run),
      ];
    case 'timed_out':
      return [timeoutReason(run)];
    case 'crashed':
      return [
        'The code was saved, but the ending names no log. It always names one when Stata exits normally. A crash, a memory limit and a failed launch all look like this.',
      ];
    default:
      return logReasons(run);
  }
}

function failedStepReason(run: Run): string[] {
  const step = failedStep(run);
  if (step)
    return [`The step “${english(stepLabel(step.step))}” failed${step.errorType ? ` with ${step.errorType}` : ''}.`];
  return run.status === 'completed'
    ? ['The cause is not recorded. The usual one is a missing or unreadable do-file.']
    : [];
}

function timeoutReason({ status, durationMs, timeoutSeconds }: Run): string {
  if (status === 'timeout') return 'The ledger records the timeout.';
  const [took, limit] = [durationMs ?? 0, (timeoutSeconds ?? 0) * SECOND].map((ms) => english(duration(ms)));
  return `This is inferred: the ending names no log, and the call took ${took} against a limit of ${limit}.`;
}

function logReasons(run: Run): string[] {
  const state = run.log?.state ?? 'missing';
  if (state === 'exported') return ['This outcome is shown as derived at export: the log is not in this bundle.'];
  const line = stopOf(run)?.line;
  const reasons = [`${capitalized(LOG_STATE_WORDS[state])}${line ? `, on line ${formatCount(line)} of the log` : ''}.`];
  if (run.logName === null && (run.outcome !== 'unknown' || state === 'cut_off' || state === 'closed')) {
    reasons.push(
      `No log was recorded${hasEnded(run) ? '' : ' yet'}; this one was matched by its time and the hash of the code.`,
    );
  }
  return reasons;
}
