import { isShown, type LogState } from './log-verdict.ts';
import { hasLog, type Run } from './run.ts';

/** Why what a run did in Stata is not known, or (`closed`) is known only in part. Null if it is, and if Stata never ran. */
export function whyUnseen(run: Run): LogState | null {
  if (!hasLog(run) || run.status === 'running' || run.outcome === 'not_started') return null;
  const { log } = run;
  if (log === null) return 'reading';
  return !isShown(log) || log.state === 'closed' ? log.state : null;
}
