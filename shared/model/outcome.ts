import type { Stop } from './log-verdict.ts';
import type { DebugRecord } from './records.ts';
import { isFailedStep } from './records.ts';
import type { Run } from './run.ts';
import type { Outcome, Result, Status } from './vocabulary.ts';

/** What the run's outcome and result are, given its other facts. */
export function judge(run: Run): Pick<Run, 'outcome' | 'result'> {
  const recorded = run.format.outcomeOf(run);
  const outcome = recorded === 'ask_the_log' ? outcomeFromLog(run) : recorded;
  return { outcome, result: resultOf(run.status, outcome) };
}

/** Whether the outcome waits for the log to be looked at. */
export function isOutcomePending(run: Run): boolean {
  return run.outcome === null && run.log === null && dependsOnLog(run);
}

export function dependsOnLog(run: Run): boolean {
  return run.format.outcomeOf(run) === 'ask_the_log';
}

function outcomeFromLog({ log }: Run): Outcome | null {
  if (log === null) return null;
  if (log.state === 'exported') return log.outcome;
  if (log.state === 'stopped') return 'stata_error';
  return log.state === 'ended' ? 'ok' : 'unknown';
}

function resultOf(status: Status, outcome: Outcome | null): Result {
  if (status === 'running' || status === 'blocked') return status;
  if (status === 'failed' || status === 'timeout') return 'failed';
  if (outcome !== null && outcome !== 'ok' && outcome !== 'unknown') return 'failed';
  // A clean log does not make up for a call that was cut short or never ended.
  if (status !== 'completed' || outcome === 'unknown') return 'unclear';
  return outcome === 'ok' ? 'ok' : 'completed';
}

export function isProblem({ result }: { result: Result }): boolean {
  return result === 'failed' || result === 'blocked' || result === 'unclear';
}

export function isUnresolved(run: Run): boolean {
  return isProblem(run) && run.putRightBy === null;
}

/** A do-file has succeeded only once its log says so. */
export function isSuccess(run: Run): boolean {
  return run.result === 'ok' || (run.result === 'completed' && !dependsOnLog(run));
}

/** Recorded as completed, although the rest of the evidence shows that it failed. */
export function isHiddenFailure(run: Run): boolean {
  return run.status === 'completed' && run.result === 'failed';
}

/** The error that stopped the do-file, even if the call then hung or was killed. */
export function stopOf(run: Run): Stop | null {
  return run.log?.state === 'stopped' ? run.log.stop : null;
}

export function returnCodeOf(run: Run): number | null {
  if (run.outcome !== 'stata_error') return null;
  return run.log?.state === 'exported' ? run.log.returnCode : (stopOf(run)?.return_code ?? null);
}

/** Steps fail from the inside out, so the cause is the innermost of those under way at the first failure. */
export function failedStep(run: Run): DebugRecord | null {
  if (run.debug === null) return null;
  const failures = run.debug.map((note) => note.record).filter(isFailedStep);
  const startOf = (step: DebugRecord): number => step.time ?? 0;
  const firstEnd = failures.reduce((first, step) => Math.min(first, startOf(step) + (step.durationMs ?? 0)), Infinity);
  return failures.filter((step) => startOf(step) <= firstEnd).sort((a, b) => startOf(b) - startOf(a))[0] ?? null;
}
