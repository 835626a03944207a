import { getOrAdd, newList } from '../../../shared/base/collections.ts';
import { isDoFile } from '../../../shared/model/file-states.ts';
import { ignoredAnError } from '../../../shared/model/notices.ts';
import { indexInTime, insertInTime } from '../../../shared/model/order.ts';
import { isOutcomePending, isProblem, isSuccess } from '../../../shared/model/outcome.ts';
import { aimOf, type Run } from '../../../shared/model/run.ts';
import type { StoredRun } from '../tables/run-table.ts';

/** The attempt that puts a problem right is nearly always one of the next few. */
const LOOKS_AHEAD = 8;

/** Points each problem at the first later success of the same tool on the same file, or that called that file. */
export class Retries {
  /** By tool, then by aim, oldest first. */
  readonly #attempts = new Map<string, Map<string, StoredRun[]>>();

  constructor(ordered: readonly StoredRun[]) {
    for (const run of ordered) for (const aim of aimsOf(run)) this.#attemptsAt(run.tool, aim).push(run);
    for (const byAim of this.#attempts.values()) for (const [aim, attempts] of byAim) point(aim, attempts, 0);
  }

  update(changed: readonly StoredRun[]): void {
    const earliest = new Map<StoredRun[], { aim: string; from: number }>();
    for (const run of changed) {
      for (const aim of aimsOf(run)) {
        const attempts = this.#attemptsAt(run.tool, aim);
        insertInTime(attempts, run);
        const from = Math.min(earliest.get(attempts)?.from ?? Infinity, indexInTime(attempts, run));
        earliest.set(attempts, { aim, from });
      }
    }
    for (const [attempts, { aim, from }] of earliest) point(aim, attempts, from);
  }

  /** These runs, then the next attempts that tell what became of them. Read each batch's logs before taking the next. */
  *toRead(runs: readonly Run[]): Generator<readonly Run[]> {
    const asked = new Set<Run>();
    for (let [batch, most] = [runs, LOOKS_AHEAD]; batch.length > 0; most *= 2) {
      for (const run of batch) asked.add(run);
      yield batch;
      batch = this.#awaitedBy(runs, asked, most);
    }
  }

  #awaitedBy(runs: readonly Run[], asked: ReadonlySet<Run>, most: number): Run[] {
    const awaited = new Set<Run>();
    // Problems in a row wait for the same attempts, which are gone through once.
    const passed = new Map<readonly Run[], Set<number>>();
    for (const run of runs) {
      const aim = isProblem(run) ? aimOf(run) : null;
      if (aim === null) continue;
      const attempts = this.#attemptsAt(run.tool, aim);
      const seen = getOrAdd(passed, attempts, () => new Set<number>());
      let wanted = most;
      for (let index = indexInTime(attempts, run) + 1; index < attempts.length && wanted > 0; index++) {
        const later = attempts[index] as Run;
        if (seen.has(index) || isSuccess(later)) break;
        seen.add(index);
        if (!isOutcomePending(later) || asked.has(later)) continue;
        awaited.add(later);
        wanted--;
      }
    }
    return [...awaited];
  }

  #attemptsAt(tool: string, aim: string): StoredRun[] {
    return getOrAdd(getOrAdd(this.#attempts, tool, newMap), aim, newList<StoredRun>);
  }
}

const newMap = (): Map<string, StoredRun[]> => new Map();

function aimsOf(run: Run): string[] {
  const aim = aimOf(run);
  if (aim === null) return [];
  const called = run.work && run.result === 'ok' && !ignoredAnError(run) ? run.work.read : [];
  return [aim, ...called.filter(({ path }) => path !== aim && isDoFile(path)).map(({ path }) => path)];
}

/** Nothing changes before the last success that precedes `from`. */
function point(aim: string, attempts: readonly StoredRun[], from: number): void {
  let success: Run | null = null;
  for (let index = attempts.length - 1; index >= 0; index--) {
    const run = attempts[index] as StoredRun;
    if (aimOf(run) === aim) run.putRightBy = isProblem(run) ? success : null;
    if (!isSuccess(run)) continue;
    if (index < from) return;
    success = run;
  }
}
