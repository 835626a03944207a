import type { RunLog } from '../../../shared/api/run-view.ts';
import { isoTime } from '../../../shared/base/time.ts';
import { type LogState, shownIn } from '../../../shared/model/log-verdict.ts';
import { hasLog, type Run } from '../../../shared/model/run.ts';
import type { LogFormat } from '../../../shared/model/vocabulary.ts';
import { isSmcl } from '../../../shared/text/paths.ts';
import type { Project } from '../../store/store.ts';
import { summarize } from '../summary.ts';

const FORMATS = ['text', 'smcl'] as const;
const UNOPENABLE: readonly LogState[] = ['refused', 'exported'];

/** Which log is the run's, and what it shows besides the stop. */
export function logOf({ logs, folder }: Project, run: Run): RunLog | null {
  if (!hasLog(run)) return null;
  const { name, own, lack, holder } = logs.find(run);
  const shown = shownIn(run.log);
  const ownLog = shown?.ownLog;
  const exists = (format: LogFormat): boolean => name !== null && folder.stat(logs.fileOf(name, format)) !== undefined;
  const canOpen = (format: LogFormat): boolean =>
    run.status === 'running' ? own !== undefined && format === 'text' : !(lack && UNOPENABLE.includes(lack.state));
  const modified = logs.openOwnLog(run, ({ modifiedAt }) => modifiedAt);
  const writtenAt = modified?.state === 'read' ? modified.value : own?.modifiedAt;
  return {
    name,
    state: lack?.state ?? (shown?.seenEarlier === 'overwritten' ? 'overwritten' : (run.log?.state ?? 'reading')),
    inferred: ownLog !== undefined || (name !== null && run.logName === null),
    own_log: ownLog ?? null,
    formats: ownLog ? [isSmcl(ownLog) ? 'smcl' : 'text'] : FORMATS.filter((form) => canOpen(form) && exists(form)),
    holder: holder ? summarize(holder) : null,
    written_at: writtenAt === undefined ? null : isoTime(writtenAt),
    not_utf8: shown?.notUtf8 ?? false,
    seen_earlier: shown?.seenEarlier ?? null,
    ignored_errors: { count: shown?.ignored?.count ?? 0, first: [...(shown?.ignored?.first ?? [])] },
    early_exit: shown?.earlyExit ?? null,
    reached: shown?.reached ?? null,
  };
}
