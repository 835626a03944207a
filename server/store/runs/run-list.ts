import { isShown } from '../../../shared/model/log-verdict.ts';
import { byTime, insertInTime } from '../../../shared/model/order.ts';
import { hasEnded, isListed, ranSha256 } from '../../../shared/model/run.ts';
import { LogClaims } from '../logs/log-claims.ts';
import type { StoredRun } from '../tables/run-table.ts';
import { type RunTable, settle } from '../tables/run-table.ts';
import { Retries } from './retries.ts';
import { RunGroups } from './run-groups.ts';

/** Past this many changes at once, sorting everything is quicker than inserting each, and clients refetch instead. */
const MOST_SINGLE_CHANGES = 2000;

/** The runs that a ledger has, in order of time, with what must be known across runs. */
export class RunList {
  ordered: StoredRun[] = [];
  claims = new LogClaims();
  groups = new RunGroups();
  readonly withoutEnding = new Set<StoredRun>();
  readonly codeHashes = new Set<string>();
  readonly #table: RunTable;
  /** Null when everything is to be placed afresh, as it is at first. */
  #touched: Set<StoredRun> | null = null;
  #retries: Retries | null = null;

  constructor(table: RunTable) {
    this.#table = table;
  }

  touch(run: StoredRun): void {
    if (this.#touched && this.#touched.add(run).size > MOST_SINGLE_CHANGES) this.touchAll();
  }

  touchAll(): void {
    this.#touched = null;
  }

  /** Takes in what a scan has changed. Returns the runs that it affects, or null for all. */
  commit(): StoredRun[] | null {
    const touched = this.#touched;
    this.#touched = new Set();
    if (touched === null) {
      this.ordered = this.#table.all().filter(isListed).sort(byTime);
      this.claims = new LogClaims();
      this.groups = new RunGroups();
      this.#retries = null;
      for (const run of this.ordered) this.#place(run);
      return null;
    }
    const affected = new Set([...touched].filter(isListed));
    for (const run of [...affected]) {
      insertInTime(this.ordered, run);
      this.groups.add(run);
      this.#place(run);
    }
    // A run takes its log away from whichever run had it.
    for (const name of new Set([...affected].flatMap((run) => run.logName ?? []))) {
      const claimants: readonly StoredRun[] = this.claims.claimants(name);
      for (const other of claimants) {
        const mayHoldLog = isShown(other.log) ? other.log.seenEarlier !== 'overwritten' : other === claimants.at(-2);
        if (!mayHoldLog) continue;
        other.logIsCurrent = false;
        affected.add(other);
      }
    }
    return [...affected];
  }

  /** The runs that have changed since the last call. Those of a scan under way wait for it to be committed. */
  takeChanged(): StoredRun[] {
    const touched = this.#touched;
    if (touched === null) return [];
    const take = (): StoredRun[] => this.#table.takeChanged().filter((run) => isListed(run) && !touched.has(run));
    const changed = take();
    this.#retries?.update(changed);
    return [...new Set([...changed, ...take()])];
  }

  /** Made on first use, since it takes a pass over every run, and kept up to date from then on. */
  retries(): Retries {
    this.#retries ??= new Retries(this.ordered);
    return this.#retries;
  }

  #place(run: StoredRun): void {
    const hash = ranSha256(run);
    if (hash !== null) this.codeHashes.add(hash);
    this.claims.add(run);
    if (!hasEnded(run)) this.withoutEnding.add(run);
    else if (this.withoutEnding.size > 0) this.withoutEnding.delete(run);
    run.logIsCurrent = false;
    // Only an ending that the log has shown holds whatever else is learnt about the run.
    if (run.logBytes === 0 && run.log?.state !== 'ended' && run.log?.state !== 'stopped') run.log = null;
    settle(run);
    this.#table.markChanged(run);
  }
}
