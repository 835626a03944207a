import { SECOND } from '../../base/time.ts';
import { duration } from '../../labels/durations.ts';
import { stepLabel } from '../../labels/steps.ts';
import { list, type Message, message } from '../../messages/message.ts';
import { isShown } from '../../model/log-verdict.ts';
import { failedStep } from '../../model/outcome.ts';
import { isQueued } from '../../model/progress.ts';
import type { Run } from '../../model/run.ts';
import { failedStataStep, hadNoReader, launchError, refusedPath } from './causes.ts';
import { DATA_EXTENSIONS } from './debug.ts';
import { logReasons } from './log-words.ts';
import { ARGUMENTS_STEP } from './steps.ts';

/** Every call spends a moment before Stata starts. More than this was spent in the queue. */
const NOTABLE_WAIT = 2 * SECOND;

/** How a run's outcome follows from the evidence. It never quotes the log or the code, so any export may carry it. */
export function outcomeReasons(run: Run): Message[] {
  if (isQueued(run)) return [message('reason.queued')];
  const reasons = [...evidenceFor(run), ...logReasons(run)];
  if (run.status === 'completed' && run.outcome !== 'ok') reasons.push(message('reason.only_returned'));
  if (run.status === 'incomplete' && !isShown(run.log)) reasons.push(message('reason.no_ending'));
  return reasons;
}

function evidenceFor(run: Run): Message[] {
  switch (run.outcome) {
    case null:
      return [];
    case 'step_failed':
      return [message('reason.debug_only')];
    case 'not_started':
      return notStartedReasons(run);
    case 'timed_out':
      return [timeoutReason(run), ...queueReasons(run)];
    case 'crashed':
      return [message('reason.crashed'), ...queueReasons(run)];
    default:
      if (run.log?.state === 'exported') return [message('reason.exported')];
      return run.outcome === 'ok' ? [message('reason.no_stop')] : [];
  }
}

function notStartedReasons(run: Run): Message[] {
  if (hadNoReader(run))
    return [message('reason.no_reader', { extensions: list(DATA_EXTENSIONS.map((extension) => `.${extension}`)) })];
  const error = launchError(run);
  if (error) {
    const time = duration(failedStataStep(run)?.durationMs ?? run.durationMs ?? 0);
    return [message('reason.not_launched', { error, time })];
  }
  const reasons = [message('reason.no_snapshot')];
  const failed = failedStep(run);
  if (!failed) return run.status === 'completed' ? [...reasons, message('reason.unread_do_file')] : reasons;
  const step = stepLabel(failed.step);
  const { errorType } = failed;
  reasons.push(
    errorType
      ? message('reason.step_failed_with', { step, error: errorType })
      : message('reason.step_failed', { step }),
  );
  if (failed.step === ARGUMENTS_STEP)
    reasons.push(message(refusedPath(run) ? 'reason.bad_path' : 'reason.bad_arguments'));
  return reasons;
}

function timeoutReason(run: Run): Message {
  if (run.status === 'timeout') return message('reason.timeout_recorded');
  const inStata = failedStataStep(run)?.durationMs;
  const times = { took: duration(inStata ?? run.durationMs ?? 0), limit: duration((run.timeoutSeconds ?? 0) * SECOND) };
  return message(inStata == null ? 'reason.timeout_inferred' : 'reason.timeout_step', times);
}

function queueReasons(run: Run): Message[] {
  const waited = (failedStataStep(run)?.time ?? 0) - run.startedAt;
  return run.timeoutSeconds !== null && waited > NOTABLE_WAIT
    ? [message('reason.waited', { time: duration(waited) })]
    : [];
}
