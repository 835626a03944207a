import { SECOND } from '../../base/time.ts';
import { duration } from '../../labels/durations.ts';
import { riskCharge } from '../../labels/security.ts';
import { STATA_STEP, stepLabel } from '../../labels/steps.ts';
import { english } from '../../messages/english.ts';
import { effectOf } from '../../model/decision-effect.ts';
import { failedStep, returnCodeOf, stopOf } from '../../model/outcome.ts';
import { openStep } from '../../model/progress.ts';
import { type Decision, hasEnded, isStataDo, type Run } from '../../model/run.ts';
import type { Status } from '../../model/vocabulary.ts';
import { LOG_STATE_WORDS } from '../../stata/log-verdict.ts';
import { listOf, squeeze, truncate } from '../../text/format.ts';
import { fileName, isUrl } from '../../text/paths.ts';

const QUOTE_LENGTH = 240;

const RECORDED: Record<Status, string> = {
  running: 'Running',
  completed: 'Recorded as completed',
  failed: 'Recorded as failed',
  blocked: 'Blocked',
  timeout: 'Recorded as timed out',
  interrupted: 'Interrupted',
  cancelled: 'Cancelled',
  incomplete: 'No ending was recorded',
};

/** What happened in a run, in one sentence that claims no more than the evidence shows. */
export function openingSentence(run: Run): string {
  return withFullStop(squeeze(describeRun(run)));
}

function withFullStop(sentence: string): string {
  return /[.!?…]$/.test(sentence) ? sentence : `${sentence}.`;
}

function describeRun(run: Run): string {
  if (run.status === 'blocked') return describeBlock(run);
  if (run.status === 'running') return describeProgress(run);
  const recorded = RECORDED[run.status];
  if (run.outcome === 'ok' && run.status === 'completed') return `Stata ran ${subject(run)} to its end with no error`;
  const lastStep = hasEnded(run) ? null : openStep(run);
  const opening = lastStep ? `${recorded} after the step “${english(stepLabel(lastStep.step))}” began` : recorded;
  if (run.outcome === null) return describePlainEnding(run, opening);
  const surprising = run.status === 'completed' || run.outcome === 'ok';
  return `${opening}${surprising ? ', but' : hasEnded(run) ? ':' : ';'} ${describeOutcome(run)}`;
}

function describeOutcome(run: Run): string {
  switch (run.outcome) {
    case 'ok':
      return `its log shows ${subject(run)} reaching its end with no error`;
    case 'stata_error':
      return withQuote(`Stata stopped with r(${returnCodeOf(run)})`, stopOf(run)?.message);
    case 'timed_out':
      return `Stata ran out of time${run.timeoutSeconds ? ` at its limit of ${english(duration(run.timeoutSeconds * SECOND))}` : ''}`;
    case 'crashed':
      return 'Stata did not exit normally';
    case 'not_started':
      return withQuote(`Stata never started on ${subject(run)}`, run.error?.message);
    case 'step_failed': {
      const step = failedStep(run);
      return `the step “${english(stepLabel(step?.step ?? ''))}” failed${step?.errorType ? ` with ${step.errorType}` : ''}`;
    }
    default:
      return `whether ${subject(run)} worked is unknown, because ${LOG_STATE_WORDS[run.log?.state ?? 'missing']}`;
  }
}

function describePlainEnding(run: Run, opening: string): string {
  if (run.status === 'completed') return `${run.tool} returned an answer${aimedAt(run, ' for ')}`;
  const error = run.error?.message ?? run.error?.type;
  if (error) return withQuote(opening, error);
  return run.status === 'failed' ? `${run.tool} answered with an error, whose text was not recorded` : opening;
}

function describeProgress(run: Run): string {
  const step = openStep(run)?.step;
  if (step === STATA_STEP) return `Stata is running ${subject(run)}`;
  return `${run.tool} is under way${aimedAt(run, ' on ')}${step ? `, at the step “${english(stepLabel(step))}”` : ''}`;
}

function describeBlock(run: Run): string {
  const decision = run.decisions?.find((candidate) => candidate.decision === 'blocked');
  if (!decision) return 'Recorded as blocked, but no decision that says why was found';
  const prevented = isStataDo(run) ? 'Blocked before Stata started' : 'Blocked before anything was read';
  const opening = effectOf(decision, run) === 'prevented' ? prevented : 'Recorded as blocked, in records that disagree';
  const lines = [...new Set(decision.findings.flatMap((finding) => finding.line ?? []))];
  const where = lines.length > 0 ? ` on ${lines.length === 1 ? 'line' : 'lines'} ${listOf(lines)}` : '';
  return `${opening}: ${charge(decision, lines.length, subject(run))}${where}`;
}

function charge({ findings, riskType }: Decision, lineCount: number, subject: string): string {
  const allAre = (...types: string[]): boolean =>
    findings.length > 0 && findings.every(({ type }) => types.includes(type));
  if (allAre('parse')) return `${subject} has code that the guard could not follow`;
  if (allAre('data_path', 'context')) return `${subject} reaches for data or folders that are not allowed`;
  if (riskType === 'dangerous_command' && lineCount === 1) return `${subject} has a forbidden command`;
  return english(riskCharge(riskType, subject));
}

function subject(run: Run): string {
  const path = run.source?.path;
  if (!path || path === run.tool) return isStataDo(run) ? 'the do-file' : 'the request';
  return truncate(isUrl(path) ? path : fileName(path) || path, 120);
}

function aimedAt(run: Run, preposition: string): string {
  return run.source && run.source.path !== run.tool ? preposition + subject(run) : '';
}

function withQuote(text: string, quote: string | null | undefined): string {
  return quote ? `${text}: ${truncate(squeeze(quote), QUOTE_LENGTH)}` : text;
}
