import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../shared/messages/refusal.ts';
import { hasEnded, type Run } from '../../shared/model/run.ts';
import { Folder } from '../system/folder.ts';
import { inSlices } from '../system/slices.ts';
import type { TailedFile } from '../tail/tailed-file.ts';
import { readManifest } from './bundle-manifest.ts';
import { Sources } from './code/sources.ts';
import { Edition } from './edition.ts';
import { type Location, locate } from './locate.ts';

/** Logs of old runs are looked at again in rotation, this many runs at each sweep, in case they were edited or deleted. */
const RECHECKED_PER_SWEEP = 40;
/** Runs that have shown no sign of life are looked at on every so many sweeps, and only the newest of them. */
const DORMANT_EVERY = 8;
const MOST_DORMANT = 20;
/** Files can change again while they are read afresh. After this many readings, the next scan takes over. */
const MOST_FRESH_READINGS = 3;

/** Hears which runs changed; null means that any may have. */
export type ChangeListener = (runs: readonly Run[] | null) => void;

/** The evidence behind one PATH, kept up to date. */
export class Project {
  readonly name: string;
  edition: Edition;
  sources: Sources;
  /** Durable files as they were read before they changed, by name. */
  readonly rewritten = new Map<string, TailedFile>();
  hasPendingOutcomes = true;
  readonly #path: string;
  readonly #onChange: ChangeListener;
  #isOpened = false;
  #latestScan: Promise<void> = Promise.resolve();
  #queuedScan: Promise<void> | null = null;
  #outcomes: Promise<void> | null = null;
  #sweeps = 0;
  #recheckFrom = 0;

  constructor(name: string, path: string, location: Location, onChange: ChangeListener) {
    this.name = name;
    this.#path = path;
    this.#onChange = onChange;
    this.edition = new Edition(name, location);
    this.sources = new Sources(location.projectFolder);
  }

  /** Oldest first. */
  get runs(): readonly Run[] {
    return this.edition.trail.list.ordered;
  }

  get found(): boolean {
    return this.edition.tailer.files.length > 0 || this.edition.tailer.folderProblems.size > 0;
  }

  /** Resolves once everything on disk now has been read. Calls that arrive during a scan share the next one. */
  refresh(): Promise<void> {
    const next = (): Promise<void> => {
      this.#queuedScan = null;
      return this.#scan();
    };
    if (this.#queuedScan === null) this.#latestScan = this.#queuedScan = this.#latestScan.then(next, next);
    return this.#latestScan;
  }

  /** Reads the run's log if its outcome is waiting for that, or the log has changed. */
  readonly resolve = (run: Run): Run => {
    this.edition.logs.resolve(run);
    return run;
  };

  /** Resolves once no outcome is pending. The newest are read first. */
  async resolveOutcomes(): Promise<void> {
    let pass: Promise<void>;
    do {
      pass = this.#outcomes ??= inSlices(this.#readLogs(this.edition));
      await pass;
    } while (pass !== this.#outcomes);
    this.hasPendingOutcomes = false;
  }

  /** Looks for what no write to the evidence announces: a server that died, a log that grew or went. */
  async sweep(): Promise<void> {
    await this.refresh();
    const { trail, logs, liveness } = this.edition;
    const unended = [...trail.list.withoutEnding].filter((run) => !hasEnded(run));
    const dormant =
      ++this.#sweeps % DORMANT_EVERY === 0
        ? unended.filter((run) => run.status !== 'running').slice(-MOST_DORMANT)
        : [];
    const now = Date.now();
    const changed = [...unended.filter((run) => run.status === 'running'), ...dormant].filter((run) =>
      liveness.update(run, now),
    );

    const until = this.#recheckFrom > 0 ? Math.min(this.#recheckFrom, this.runs.length) : this.runs.length;
    this.#recheckFrom = Math.max(0, until - RECHECKED_PER_SWEEP);
    const rechecked = this.runs.slice(this.#recheckFrom, until).filter((run) => run.log !== null && logs.resolve(run));
    if (changed.length + rechecked.length > 0)
      this.#onChange([...new Set([...changed.map(this.resolve), ...rechecked])]);
  }

  async #scan(): Promise<void> {
    const location = this.found ? this.edition.location : this.#relocate();
    const isElsewhere = !isDeepStrictEqual(location, this.edition.location);
    if (isElsewhere) this.sources = new Sources(location.projectFolder);
    if (isElsewhere || (location.isBundle && !this.#isOpened)) this.edition = await this.#newEdition(location);
    this.#isOpened = true;

    let { edition } = this;
    if (!edition.tailer.isStale) await inSlices(edition.tailer.scan());
    for (let readings = 0; edition.tailer.isStale && readings < MOST_FRESH_READINGS; readings++) {
      for (const file of edition.tailer.rewritten)
        if (!this.rewritten.has(file.name)) this.rewritten.set(file.name, file);
      // The old edition goes on answering until the new one is whole.
      edition = await this.#newEdition(location);
      await inSlices(edition.tailer.scan());
    }
    this.#commit(edition);
  }

  /** Until evidence appears, it is not known whether the PATH is a project, its evidence folder or a file. */
  #relocate(): Location {
    try {
      return locate(this.#path);
    } catch (error) {
      if (error instanceof Refusal) return this.edition.location;
      throw error;
    }
  }

  async #newEdition(location: Location): Promise<Edition> {
    return new Edition(this.name, location, location.isBundle ? await readManifest(new Folder(location.root)) : null);
  }

  #commit(edition: Edition): void {
    this.edition = edition;
    const { list } = edition.trail;
    const changed = list.commit();
    const now = Date.now();
    for (const run of changed ?? list.withoutEnding) if (!hasEnded(run)) edition.liveness.update(run, now);
    if (changed === null) {
      this.#outcomes = null;
      this.hasPendingOutcomes = true;
    }
    for (const run of changed ?? list.ordered.slice(-RECHECKED_PER_SWEEP)) this.#keepBlockedSource(run);
    this.#onChange(changed?.map(this.resolve) ?? null);
  }

  #keepBlockedSource({ decisions, source }: Run): void {
    for (const { decision, sourcePath, sha256 } of decisions ?? []) {
      const path = sourcePath ?? source?.reference;
      if (decision === 'blocked' && path && sha256) this.sources.keep(path, sha256);
    }
  }

  *#readLogs({ trail, logs }: Edition): Generator<void> {
    for (const run of trail.list.ordered.toReversed()) if (run.log === null && logs.resolve(run)) yield;
  }
}
