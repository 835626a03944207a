import { SECOND } from '../../base/time.ts';
import { duration } from '../../labels/durations.ts';
import { riskCharge } from '../../labels/security.ts';
import { stepLabel } from '../../labels/steps.ts';
import { list, type Message, message, type Param, shortened } from '../../messages/message.ts';
import { effectOf } from '../../model/decision-effect.ts';
import type { SentenceOptions } from '../../model/format.ts';
import { shownIn } from '../../model/log-verdict.ts';
import { failedStep, isOutcomePending, returnCodeOf, stopOf } from '../../model/outcome.ts';
import { isQueued, openStep } from '../../model/progress.ts';
import { type Decision, hasEnded, isDoFileCall, type Run, targetOf } from '../../model/run.ts';
import { fileName, isUrl } from '../../text/paths.ts';
import { hadNoReader, launchError, refusedPath } from './causes.ts';
import { endingSentence, howFarItCame, howItIsKnown, quoting, stopClause, whyUnknown } from './log-words.ts';
import { STATA_STEP } from './steps.ts';

export function openingSentence(run: Run, { quotesLog = true, isMisencoded }: SentenceOptions = {}): Message {
  if (run.status === 'blocked') return describeBlock(run);
  const isRunning = run.status === 'running';
  const opening = isRunning ? describeProgress(run, quotesLog) : describeEnding(run, quotesLog);
  const misencoded = isMisencoded && !failedStep(run) ? message('sentence.misencoded') : null;
  return [misencoded, isRunning ? null : howFarItCame(run, quotesLog), howItIsKnown(run, quotesLog)].reduce<Message>(
    (first, second) => (second ? message('sentence.then', { first, second }) : first),
    opening,
  );
}

function describeEnding(run: Run, quotesLog: boolean): Message {
  const file = subject(run);
  const lastStep = hasEnded(run) ? null : openStep(run);
  const recorded = lastStep
    ? message('recorded.incomplete_at', { step: stepLabel(lastStep.step) })
    : message(`recorded.${run.status}`);
  if (run.outcome === 'ok') {
    const second = endingSentence(shownIn(run.log), file, quotesLog);
    return run.status === 'completed' ? second : message('sentence.log_differs', { recorded, second });
  }
  if (isOutcomePending(run)) return message('sentence.and', { recorded, shows: message('logState.reading') });
  if (run.outcome === null) return describePlainEnding(run, recorded);
  const joint = run.status === 'completed' ? 'but' : hasEnded(run) ? 'because' : 'and';
  return message(`sentence.${joint}`, { recorded, shows: describeOutcome(run, file, quotesLog) });
}

function describeOutcome(run: Run, file: Param, quotesLog: boolean): Message {
  switch (run.outcome) {
    case 'stata_error': {
      const stop = stopOf(run);
      return stop ? stopClause(stop, quotesLog) : message('shows.stopped', { code: String(returnCodeOf(run)) });
    }
    case 'timed_out':
      return run.timeoutSeconds
        ? message('shows.timed_out_at', { limit: duration(run.timeoutSeconds * SECOND) })
        : message('shows.timed_out');
    case 'crashed':
      return message('shows.crashed');
    case 'not_started': {
      if (hadNoReader(run)) return message('shows.no_reader', { file });
      const cause = launchError(run) ? 'not_launched' : (refusedPath(run) ?? 'not_started');
      return quoting(message(`shows.${cause}`, { file }), run.error?.message);
    }
    case 'step_failed': {
      const { step: name = '', errorType: error } = failedStep(run) ?? {};
      const step = stepLabel(name);
      return error ? message('shows.step_failed_with', { step, error }) : message('shows.step_failed', { step });
    }
    default:
      return message('shows.unknown', { file, why: whyUnknown(run) });
  }
}

function describePlainEnding(run: Run, recorded: Message): Message {
  const [tool, target] = [shortened(run.tool), targetName(run)];
  if (run.status === 'completed')
    return target ? message('sentence.answered_for', { tool, target }) : message('sentence.answered', { tool });
  const error = run.error?.message ?? run.error?.type;
  if (!error && run.status === 'failed') return message('sentence.answered_error', { tool });
  return message('sentence.one', { clause: quoting(recorded, error) });
}

function describeProgress(run: Run, quotesLog: boolean): Message {
  const stop = stopOf(run);
  if (stop) return message('sentence.open_but', { shows: stopClause(stop, quotesLog) });
  if (run.log?.state === 'ended') return message('sentence.open_at_end', { file: subject(run) });
  const name = openStep(run)?.step;
  if (name === STATA_STEP) return message('sentence.running', { file: subject(run) });
  if (isQueued(run)) return message('sentence.queued', { file: subject(run) });
  const [tool, target] = [shortened(run.tool), targetName(run)];
  if (!name)
    return target ? message('sentence.under_way_on', { tool, target }) : message('sentence.under_way', { tool });
  const step = stepLabel(name);
  return target ? message('sentence.at_step_on', { tool, target, step }) : message('sentence.at_step', { tool, step });
}

function describeBlock(run: Run): Message {
  const decision = run.decisions?.find((candidate) => candidate.decision === 'blocked');
  if (!decision) return message('sentence.block_unexplained');
  const prevented = isDoFileCall(run) ? 'recorded.blocked_stata' : 'recorded.blocked_read';
  const recorded = message(effectOf(decision, run) === 'prevented' ? prevented : 'recorded.blocked_disputed');
  const lines = [...new Set(decision.findings.flatMap((finding) => finding.line ?? []))];
  const shows = charge(decision, lines.length, subject(run));
  if (lines.length === 0) return message('sentence.because', { recorded, shows });
  return message('sentence.block_at', { recorded, shows, count: lines.length, lines: list(lines) });
}

function charge({ findings, riskType }: Decision, lineCount: number, file: Param): Message {
  const allAre = (...types: string[]): boolean =>
    findings.length > 0 && findings.every(({ type }) => types.includes(type));
  if (allAre('parse')) return message('shows.unparsed', { file });
  if (allAre('data_path', 'context')) return message('shows.reaches_out', { file });
  if (riskType === 'dangerous_command' && lineCount === 1) return message('shows.one_forbidden', { file });
  return riskCharge(riskType, file);
}

function subject(run: Run): Param {
  return targetName(run) ?? message(isDoFileCall(run) ? 'subject.do_file' : 'subject.request');
}

function targetName(run: Run): Param | null {
  const path = targetOf(run);
  return path ? shortened(isUrl(path) ? path : fileName(path) || path) : null;
}
