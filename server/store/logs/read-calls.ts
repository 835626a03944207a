import { partitionPoint } from '../../../shared/base/collections.ts';
import { indexInTime } from '../../../shared/model/order.ts';
import { hasLog, logReadBy, type Run } from '../../../shared/model/run.ts';
import type { StoredRun } from '../tables/run-table.ts';
import type { Logs } from './logs.ts';

/** An agent reads a log soon after the run that wrote it. */
const LOOKS_BACK = 50;

/** Points a call that read a log, or tried to, at the run whose output stood under that name at the time. */
export function linkLogRead(reader: StoredRun, ordered: readonly Run[], logs: Logs): void {
  const name = logReadBy(reader);
  if (name !== null)
    reader.logOf = recordedWriter(reader, logs.claimants(name)) ?? inferredWriter(reader, name, ordered, logs);
}

function recordedWriter(reader: Run, claimants: readonly Run[]): Run | undefined {
  const before = partitionPoint(claimants, (run) => run.startedAt <= reader.startedAt);
  const latest = claimants.slice(Math.max(0, before - LOOKS_BACK), before);
  return latest.findLast((run) => run.replacesLog) ?? (before > 0 ? claimants[0] : undefined);
}

/** A run that timed out, crashed or is still going has no log name on record. */
function inferredWriter(reader: Run, name: string, ordered: readonly Run[], logs: Logs): Run | null {
  const index = indexInTime(ordered, reader);
  const latest = ordered.slice(Math.max(0, index - LOOKS_BACK), index);
  return latest.findLast((run) => run.logName === null && hasLog(run) && logs.find(run).name === name) ?? null;
}
