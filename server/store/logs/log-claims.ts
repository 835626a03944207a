import { getOrAdd, partitionPoint } from '../../../shared/base/collections.ts';
import { HOUR, leadingTime, MINUTE, SECOND } from '../../../shared/base/time.ts';
import { launchOf } from '../../../shared/model/progress.ts';
import { hasEnded, isDoFileCall, NO_RECORD, type Run, ranSha256, tookSnapshot } from '../../../shared/model/run.ts';

/** Every time zone is a whole number of quarter hours from UTC, and at most this far. */
export const ZONE_STEP = 15 * MINUTE;
const WIDEST_ZONE = 14 * HOUR;
/** How long a call may take between naming its log and launching Stata. */
const NAMING_DELAY = 10 * SECOND;
/** File times come from a coarser clock than the ledger's. */
const FILE_CLOCK_LAG = SECOND / 20;

export const DEFAULT_LOG_NAME = /^\d{14}(?:_[0-9a-f]{12})?$/;

/** Which runs wrote, or may have written, to which log. Logs are replaced by default and never hashed. */
export class LogClaims {
  /** Most names have one run, and a list for each would take more memory than the run. */
  readonly #byName = new Map<string, Run | Run[]>();
  /** For a name that several runs share, those with each code. */
  readonly #sharedByHash = new Map<string, Map<string | null, Run[]>>();
  readonly #namelessByHash = new Map<string | null, Set<Run>>();

  /** Call again whenever the run changes: a default log name is only recorded at the end. */
  add(run: Run): void {
    if (!isDoFileCall(run) || !tookSnapshot(run)) return;
    if (run.logName === null) {
      getOrAdd(this.#namelessByHash, ranSha256(run), () => new Set()).add(run);
      return;
    }
    const known = this.#byName.get(run.logName) ?? run;
    const claimants = Array.isArray(known) ? known : [known];
    const isNew = insertInOrder(claimants, run);
    this.#byName.set(run.logName, claimants.length > 1 ? claimants : run);
    if (isNew) this.#share(run.logName, claimants.length === 2 ? claimants : [run]);
  }

  /** The runs that took a snapshot under this log name, in the ledger's order. */
  claimants(name: string): readonly Run[] {
    const known = this.#byName.get(name) ?? [];
    return Array.isArray(known) ? known : [known];
  }

  /** The run whose output the log holds, given the code that it names and when it was last written. */
  owner(name: string, hash: string, modifiedAt: number): Run | null {
    const shared = this.#sharedByHash.get(name);
    const writers = shared ? (shared.get(hash) ?? []) : this.claimants(name).filter((run) => ranSha256(run) === hash);
    // A later run of the same code may not have come as far as opening the log.
    const hasWritten = (run: Run): boolean => run.replacesLog && (run.hasLogArtifact || !predates(modifiedAt, run));
    return writers.findLast(hasWritten) ?? writers[0] ?? null;
  }

  /** Whether another run without a log name could equally have written this default-named log. */
  hasRival(run: Run, name: string): boolean {
    const time = leadingTime(name) ?? Number.NaN;
    for (const other of this.#namelessByHash.get(ranSha256(run)) ?? []) {
      if (other !== run && other.logName === null && namingTimeTest(other)(time)) return true;
    }
    return false;
  }

  /** Of the runs that were told not to replace the log, only the first of each code can be told to have written it. */
  #share(name: string, runs: readonly Run[]): void {
    const byHash = getOrAdd(this.#sharedByHash, name, () => new Map<string | null, Run[]>());
    for (const run of runs) {
      const writers = getOrAdd(byHash, ranSha256(run), () => []);
      if (run.replacesLog || !writers[0] || isEarlier(run, writers[0])) insertInOrder(writers, run);
    }
  }
}

/** By place in the ledger, which a clock that is set back does not disturb. */
export function isEarlier(a: Run, b: Run): boolean {
  return (a.start === NO_RECORD ? a.end : a.start) < (b.start === NO_RECORD ? b.end : b.start);
}

/** Returns whether the run was new. */
function insertInOrder(runs: Run[], run: Run): boolean {
  const index = partitionPoint(runs, (other) => isEarlier(other, run));
  if (runs[index] === run) return false;
  runs.splice(index, 0, run);
  return true;
}

export function predates(modifiedAt: number, run: Run): boolean {
  return modifiedAt < run.startedAt - FILE_CLOCK_LAG;
}

/** Tells whether the time in a default log name, local to an unknown zone, falls when the run was naming its log. */
export function namingTimeTest(run: Run): (time: number) => boolean {
  const { from, until } = namingWindow(run);
  return (time) => {
    const zone = Math.floor((time - from) / ZONE_STEP) * ZONE_STEP;
    return Math.abs(zone) <= WIDEST_ZONE && time - zone <= until;
  };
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
  const launch = launchOf(run);
  const from = Math.floor(Math.max(run.startedAt, (launch ?? 0) - NAMING_DELAY) / SECOND) * SECOND;
  const until = launch === null ? run.startedAt + NAMING_DELAY : launch + SECOND;
  return { from, until: hasEnded(run) ? Math.min(until, run.startedAt + (run.durationMs ?? Infinity)) : until };
}
