import { isDeepStrictEqual } from 'node:util';
import type { SnapshotObject } from '../../../shared/model/format.ts';
import { hasEnded, NO_RECORD, type RecordRef, type Run } from '../../../shared/model/run.ts';
import type { Project } from '../../store/store.ts';
import { inSlices } from '../../system/slices.ts';
import { type Causes, gatherCauses } from './causes.ts';
import { type IssuesByRun, type PlacedRunIssue, persistentIssues } from './run-issues.ts';

const known = new WeakMap<Project, CheckedRuns>();

/** What is wrong with a project's runs. Of the saved code that was checked before, `most` files are looked at again. */
export function causesIn(project: Project, most: number, skipsLogs: boolean): Promise<Causes> {
  const checked = known.get(project) ?? new CheckedRuns(project);
  known.set(project, checked);
  return checked.update(most, skipsLogs);
}

/** Keeps what was found for each run, so that only the runs that have changed are checked again. */
class CheckedRuns {
  readonly #project: Project;
  readonly #objects = new Map<string, SnapshotObject>();
  #issues: IssuesByRun = new Map();
  /** Each run's newest record and log when it was checked, in the order in which the store names the runs. */
  #lastRecords: RecordRef[] = [];
  #logs: Run['log'][] = [];
  /** Runs whose issues were gone at the second look. They were changing, so they are checked again next time. */
  readonly #unsettled = new Set<Run | undefined>();
  #firstRun: Run | undefined;
  #skipsLogs = false;
  #nextObject = 0;
  #causes: Causes | null = null;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(project: Project) {
    this.#project = project;
  }

  /** Calls take turns, since a run counts as checked from the moment at which its check begins. */
  update(most: number, skipsLogs: boolean): Promise<Causes> {
    const next = (): Promise<Causes> => this.#update(most, skipsLogs);
    const causes = this.#latest.then(next, next);
    this.#latest = causes;
    return causes;
  }

  async #update(most: number, skipsLogs: boolean): Promise<Causes> {
    const [first] = this.#project.namedRuns();
    const isAnotherSetting = first !== this.#firstRun || skipsLogs !== this.#skipsLogs;
    if (isAnotherSetting || (await inSlices(this.#hasCodeChanged(most)))) this.#forget();
    [this.#firstRun, this.#skipsLogs] = [first, skipsLogs];

    const changed = this.#changedRuns();
    const found = await persistentIssues(this.#project, changed, { objects: this.#objects, skipsLogs });
    this.#unsettled.clear();
    for (const [id, issues] of found) if (issues.length === 0) this.#unsettled.add(this.#project.run(id));
    if (this.#issues.size === 0) [this.#issues, this.#causes] = [found, null];
    else for (const { id } of changed) this.#keep(id, found.get(id));

    if (first && this.#project.run(first.id) !== first) return this.#update(most, skipsLogs);
    this.#causes ??= gatherCauses(this.#issues.values());
    return this.#causes;
  }

  #keep(id: string, issues: PlacedRunIssue[] | undefined): void {
    if (!isSame(this.#issues.get(id), issues)) this.#causes = null;
    if (issues) this.#issues.set(id, issues);
    else this.#issues.delete(id);
  }

  /** Saved code is looked at in turn, except that a refusal, which may pass, is tried again every time. */
  *#hasCodeChanged(most: number): Generator<void, boolean> {
    const from = this.#nextObject < this.#objects.size && most < this.#objects.size ? this.#nextObject : 0;
    this.#nextObject = from + most;
    let index = 0;
    for (const [hash, before] of this.#objects) {
      const isDue = index >= from && index < from + most;
      if (isDue || before.state === 'refused') {
        const now = this.#project.snapshots.check(hash);
        if (now !== before && !isDeepStrictEqual(now, before)) return true;
        if (index % 256 === 0) yield;
      }
      index++;
    }
    return false;
  }

  #forget(): void {
    this.#objects.clear();
    this.#issues = new Map();
    this.#lastRecords = [];
    this.#logs = [];
    this.#causes = null;
  }

  #changedRuns(): Run[] {
    const changed: Run[] = [];
    let index = 0;
    for (const run of this.#project.namedRuns()) {
      const { lastRecord, log } = run;
      if (this.#lastRecords[index] !== lastRecord || this.#logs[index] !== log || this.#mayHaveChanged(run)) {
        this.#lastRecords[index] = lastRecord;
        this.#logs[index] = log;
        changed.push(run);
      }
      index++;
    }
    return changed;
  }

  /**
   * Whether its issues can change without a new record or log: it has no ending and may come alive or lose its debug
   * records, its log is pending and so unwatched, or a decision that it names may arrive under another run.
   */
  #mayHaveChanged(run: Run): boolean {
    if (this.#unsettled.has(run)) return true;
    if (!hasEnded(run)) return run.start !== NO_RECORD || run.snapshot === NO_RECORD;
    const hasPendingLog = !this.#skipsLogs && run.log === null && run.hasLogArtifact;
    return hasPendingLog || (run.decisionIds !== null && this.#issues.has(run.id));
  }
}

function isSame(before: readonly PlacedRunIssue[] = [], now: readonly PlacedRunIssue[] = []): boolean {
  const keyOf = ({ message, file, line }: PlacedRunIssue): string => JSON.stringify([message, file, line]);
  return before.map(keyOf).join() === now.map(keyOf).join();
}
