import { SECOND } from '../base/time.ts';
import { isFailedStep } from '../formats/statamcp/debug.ts';
import type { Stop } from '../stata/log-reader.ts';
import type { DebugRecord } from './records.ts';
import { hasEnded, isStataDo, type Run, tookSnapshot } from './run.ts';
import type { Outcome, Result } from './vocabulary.ts';

/** Brings `outcome` and `result` up to date with the run's other facts. */
export function settle(run: Run): void {
  const outcome = outcomeFromRecords(run);
  run.outcome = outcome === 'ask_the_log' ? outcomeFromLog(run) : outcome;
  run.result = resultOf(run);
}

/** Whether the outcome waits for the log to be looked at. */
export function isOutcomePending(run: Run): boolean {
  return run.outcome === null && run.log === null && dependsOnLog(run);
}

export function dependsOnLog(run: Run): boolean {
  return outcomeFromRecords(run) === 'ask_the_log';
}

function outcomeFromRecords(run: Run): Outcome | null | 'ask_the_log' {
  if (run.status === 'running' || run.status === 'blocked') return null;
  if (!isStataDo(run)) return run.status === 'completed' && failedStep(run) ? 'step_failed' : null;
  if (!hasEnded(run)) return 'ask_the_log';
  if (!tookSnapshot(run)) return 'not_started';
  if (run.status === 'timeout') return 'timed_out';
  if (run.hasLogArtifact) return 'ask_the_log';
  if (run.timeoutSeconds !== null && (run.durationMs ?? 0) >= run.timeoutSeconds * SECOND) return 'timed_out';
  const returned = run.status === 'completed' || run.status === 'failed';
  return returned && run.error?.type !== 'CancelledError' ? 'crashed' : 'ask_the_log';
}

function outcomeFromLog({ log }: Run): Outcome | null {
  if (log === null) return null;
  if (log.state === 'exported') return log.outcome;
  if (log.state === 'stopped') return 'stata_error';
  return log.state === 'ended' ? 'ok' : 'unknown';
}

function resultOf({ status, outcome }: Run): Result {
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

/** Recorded as completed, although the rest of the evidence shows that it failed. */
export function isHiddenFailure(run: Run): boolean {
  return run.status === 'completed' && run.result === 'failed';
}

export function stopOf(run: Run): Stop | null {
  return run.outcome === 'stata_error' && run.log?.state === 'stopped' ? run.log.stop : null;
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
