import type { RunSummary } from '../api/runs.ts';
import { type Message, message, verbatim } from '../messages/message.ts';
import { riskLabel } from './security.ts';
import { stepLabel } from './steps.ts';
import { workPhrase } from './work.ts';

export function outcomeLabel({ outcome, return_code }: RunSummary): Message | null {
  if (outcome === null) return null;
  return return_code === null
    ? message(`outcome.${outcome}`)
    : message('outcome.return_code', { code: String(return_code) });
}

/** The one or two words that best say how a run went. */
export function headline(run: RunSummary): Message {
  if (run.queued) return message('status.queued');
  const outcomeSaysMore = run.status === 'completed' || (run.outcome !== 'ok' && run.outcome !== 'unknown');
  return (outcomeSaysMore ? outcomeLabel(run) : null) ?? message(`status.${run.status}`);
}

/** The most telling detail of a run, for one line of a list. */
export function detail(run: RunSummary): Message | null {
  if (run.risk_type !== null) return riskLabel(run.risk_type);
  const error = run.stata_message ?? run.error_message;
  if (error !== null) return verbatim(error);
  if (run.status === 'completed' && run.outcome === 'unknown' && run.log_state !== null)
    return message(`logState.${run.log_state}`);
  if (run.open_step === null || run.queued) return null;
  const step = stepLabel(run.open_step);
  return run.status === 'running' ? step : message('step.last', { step });
}

/** The same or, for a run with nothing to explain, what it did. */
export function detailOrWork(run: RunSummary): Message | null {
  return detail(run) ?? (run.work_brief && workPhrase(run.work_brief));
}

/** What a call was aimed at. The producer repeats the tool's name when there is nothing else. */
export function target({ source_path, tool }: RunSummary): string | null {
  return source_path === tool ? null : source_path;
}
