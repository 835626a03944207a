import { getOrAdd } from '../../../shared/base/collections.ts';
import { HOUR, leadingTime, MINUTE, SECOND } from '../../../shared/base/time.ts';
import { STATA_STEP } from '../../../shared/labels/steps.ts';
import { insertInTime } from '../../../shared/model/order.ts';
import { hasEnded, isStataDo, type Run, ranSha256, tookSnapshot } from '../../../shared/model/run.ts';

/** Every time zone is a whole number of quarter hours from UTC, and at most this far. */
const ZONE_STEP = 15 * MINUTE;
const WIDEST_ZONE = 14 * HOUR;
/** How long after its start a call may name its log, when no checkpoint says when it launched Stata. */
const NAMING_DELAY = 10 * SECOND;

export const DEFAULT_LOG_NAME = /^\d{14}(?:_[0-9a-f]{12})?$/;

/** Which runs wrote, or may have written, to which log. Logs are replaced by default and never hashed. */
export class LogClaims {
  readonly #byName = new Map<string, Run[]>();
  readonly #namelessByHash = new Map<string | null, Set<Run>>();

  /** Call again whenever the run changes: a default log name is only recorded at the end. */
  add(run: Run): void {
    if (!isStataDo(run) || !tookSnapshot(run)) return;
    if (run.logName === null) getOrAdd(this.#namelessByHash, ranSha256(run), () => new Set()).add(run);
    else if (this.#byName.has(run.logName)) insertInTime(this.#byName.get(run.logName) ?? [], run);
    else this.#byName.set(run.logName, [run]);
  }

  /** The runs that took a snapshot under this log name, oldest first. */
  claimants(name: string): readonly Run[] {
    return this.#byName.get(name) ?? [];
  }

  /** The run whose output the log holds, given the snapshot hashes that the log itself names. */
  owner(name: string, namedHashes: readonly string[]): Run | null {
    const claimants = this.claimants(name);
    // A later run that was told not to replace the log wrote it only if the file had gone, which its hash would show.
    const lastReplacing = claimants.findLastIndex((run) => run.replacesLog);
    const candidates = claimants.slice(Math.max(0, lastReplacing));
    return candidates.find((run) => namedHashes.every((hash) => hash === ranSha256(run))) ?? null;
  }

  /** Whether another run without a log name could equally have written this default-named log. */
  hasRival(run: Run, name: string): boolean {
    const sameCode = this.#namelessByHash.get(ranSha256(run)) ?? [];
    return [...sameCode].some((other) => other !== run && other.logName === null && namedDuring(other, name));
  }
}

/** Whether a default log name, which is a local time in an unknown zone, falls when the run was naming its log. */
export function namedDuring(run: Run, name: string): boolean {
  const { from, until } = namingWindow(run);
  const sinceFrom = (leadingTime(name) ?? Number.NaN) - from;
  const zone = Math.floor(sinceFrom / ZONE_STEP) * ZONE_STEP;
  return Math.abs(zone) <= WIDEST_ZONE && sinceFrom - zone <= until - from;
}

/** The seconds within a quarter hour at which the run's log could have been named. No time zone changes them. */
export function namingSlots(run: Run): number[] {
  const { from, until } = namingWindow(run);
  const seconds = Math.min(Math.floor((until - from) / SECOND) + 1, ZONE_STEP / SECOND);
  return Array.from({ length: Math.max(0, seconds) }, (_, index) => slotOf(from + index * SECOND));
}

export function slotOf(time: number): number {
  return time % ZONE_STEP;
}

function namingWindow(run: Run): { from: number; until: number } {
  const from = Math.floor(run.startedAt / SECOND) * SECOND;
  if (hasEnded(run)) return { from, until: run.startedAt + Math.min(NAMING_DELAY, run.durationMs ?? NAMING_DELAY) };
  const launch = run.debug?.find((note) => note.record.step === STATA_STEP)?.record.time;
  return { from, until: launch ? launch + SECOND : run.startedAt + NAMING_DELAY };
}
