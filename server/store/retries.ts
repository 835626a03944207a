import { getOrAdd } from '../../shared/base/collections.ts';
import { indexInTime, insertInTime } from '../../shared/model/order.ts';
import { isOutcomePending, isProblem, isSuccess } from '../../shared/model/outcome.ts';
import { aimOf, type Run } from '../../shared/model/run.ts';
import type { StoredRun } from './run-table.ts';

/** The attempt that puts a problem right is nearly always one of the next few. */
const LOOKS_AHEAD = 8;

/** Points each problem at the first later success of the same tool on the same file. */
export class Retries {
  /** By tool, then by aim, oldest first. */
  readonly #attempts = new Map<string, Map<string, StoredRun[]>>();

  constructor(ordered: readonly StoredRun[]) {
    for (const run of ordered) this.#attemptsLike(run)?.push(run);
    for (const byAim of this.#attempts.values()) for (const attempts of byAim.values()) point(attempts, 0);
  }

  update(changed: readonly StoredRun[]): void {
    const earliest = new Map<StoredRun[], number>();
    for (const run of changed) {
      const attempts = this.#attemptsLike(run);
      if (!attempts) continue;
      insertInTime(attempts, run);
      earliest.set(attempts, Math.min(earliest.get(attempts) ?? Infinity, indexInTime(attempts, run)));
    }
    for (const [attempts, from] of earliest) point(attempts, from);
  }

  /** The next attempts whose logs must be read before it is known what became of these runs. */
  awaitedBy(runs: readonly Run[], asked: ReadonlySet<Run>): Run[] {
    const awaited = new Set<Run>();
    for (const run of runs) {
      const attempts = (isProblem(run) && this.#attemptsLike(run)) || [];
      let wanted = LOOKS_AHEAD;
      for (let index = indexInTime(attempts, run) + 1; index < attempts.length && wanted > 0; index++) {
        const later = attempts[index] as Run;
        if (isSuccess(later)) break;
        if (!isOutcomePending(later) || asked.has(later)) continue;
        awaited.add(later);
        wanted--;
      }
    }
    return [...awaited];
  }

  #attemptsLike(run: Run): StoredRun[] | null {
    const aim = aimOf(run);
    return aim === null ? null : getOrAdd(getOrAdd(this.#attempts, run.tool, newMap), aim, newList);
  }
}

const newMap = (): Map<string, StoredRun[]> => new Map();
const newList = (): StoredRun[] => [];

/** Nothing changes before the last success that precedes `from`. */
function point(attempts: readonly StoredRun[], from: number): void {
  let success: Run | null = null;
  for (let index = attempts.length - 1; index >= 0; index--) {
    const run = attempts[index] as StoredRun;
    run.putRightBy = isProblem(run) ? success : null;
    if (!isSuccess(run)) continue;
    if (index < from) return;
    success = run;
  }
}
