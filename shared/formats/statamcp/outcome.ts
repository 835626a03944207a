import { failedStep } from '../../model/outcome.ts';
import { hasEnded, isDoFileCall, type Run, tookSnapshot } from '../../model/run.ts';
import type { Outcome } from '../../model/vocabulary.ts';
import { hadNoReader, launchError, usedUpLimit } from './causes.ts';

/** The ledger says `completed` whenever the tool returned, so what happened is told from what else was recorded. */
export function outcomeOf(run: Run): Outcome | null | 'ask_the_log' {
  if (run.status === 'running' || run.status === 'blocked') return null;
  if (!isDoFileCall(run)) {
    if (run.status === 'completed' && failedStep(run)) return 'step_failed';
    return hadNoReader(run) ? 'not_started' : null;
  }
  if (!hasEnded(run)) return 'ask_the_log';
  if (!tookSnapshot(run)) return 'not_started';
  if (run.status === 'timeout') return 'timed_out';
  if (run.hasLogArtifact) return 'ask_the_log';
  if (launchError(run)) return 'not_started';
  if (usedUpLimit(run)) return 'timed_out';
  const returned = run.status === 'completed' || run.status === 'failed';
  return returned && run.error?.type !== 'CancelledError' ? 'crashed' : 'ask_the_log';
}
