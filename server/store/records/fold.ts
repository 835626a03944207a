import { getOrAdd } from '../../../shared/base/collections.ts';
import { leadingTime } from '../../../shared/base/time.ts';
import {
  bearsOnOutcome,
  type CallRecord,
  type Client,
  type DebugRecord,
  type DecisionRecord,
  type EndRecord,
  type EvidenceRecord,
  type SnapshotRecord,
  type SourceKind,
  type StartRecord,
} from '../../../shared/model/records.ts';
import { type Decision, hasEnded, NO_RECORD, type RecordRef, type Source } from '../../../shared/model/run.ts';
import { detached } from '../../../shared/text/format.ts';
import { sha256 } from '../../system/sha256.ts';
import type { RecordedFolders } from '../location/recorded-folders.ts';
import type { StoredRun } from '../tables/run-table.ts';
import type { Copies } from './copies.ts';
import type { IndexedFile } from './indexed-file.ts';

const UNNAMED_TOOL = '(unnamed)';
/** The two times of a record are rounded separately, so they may cross by this much. */
const ROUNDING_MS = 0.002;

/** A run has at most one of each. */
type SoleRecord = StartRecord | EndRecord | SnapshotRecord;

/** Folds records into runs. Any order gives the same run, because the files are written independently. */
export class Fold {
  readonly decisionsById = new Map<string, Decision[]>();
  readonly runsWithUnreadRecord = new Set<StoredRun>();
  readonly #sources = new Map<string, { -readonly [Name in keyof Source]: Source[Name] }>();
  readonly #texts = new Map<string, string>();
  readonly #clients = new Map<string, Map<string | null, Client>>();
  /** The recorded end times of runs whose start has not been read. */
  readonly #earlyEndings = new Map<StoredRun, number>();
  readonly #copies: Copies;
  readonly #folders: RecordedFolders;
  readonly #onWideChange: () => void;

  /** `onWideChange` hears of a change that moves runs in time, or bears on many. */
  constructor(copies: Copies, folders: RecordedFolders, onWideChange: () => void) {
    this.#copies = copies;
    this.#folders = folders;
    this.#onWideChange = onWideChange;
  }

  add(run: StoredRun, record: EvidenceRecord, ref: RecordRef, file: IndexedFile): void {
    switch (record.kind) {
      case 'start':
      case 'end':
      case 'snapshot':
        if (run[record.kind] === NO_RECORD) this.#apply(run, record, ref);
        else this.#second(run, record, ref);
        if (
          record.kind === 'snapshot' &&
          this.#folders.learn(record.objectPath, Math.max(run.startedAt, record.time ?? 0))
        )
          this.#respellSources();
        break;
      case 'decision':
        this.#decision(run, record, ref);
        break;
      case 'call':
        this.#call(run, record, ref);
        break;
      case 'unread':
        if (file.stream.holdsRuns) this.runsWithUnreadRecord.add(run);
        break;
      default:
        this.#debug(run, record, ref);
    }
  }

  #apply(run: StoredRun, record: SoleRecord, ref: RecordRef): void {
    if (record.kind === 'start') this.#start(run, record, ref);
    else if (record.kind === 'end') this.#end(run, record, ref);
    else this.#snapshot(run, record, ref);
  }

  /** A second record of a kind is noted, unless a copy of the file merely repeats the first. */
  #second(run: StoredRun, record: SoleRecord, ref: RecordRef): void {
    const { kind } = record;
    const [copies, first] = [this.#copies, run[kind]];
    const [isRepeat, takesOver] = [copies.repeats(record, ref, first), copies.precedes(ref, first)];
    if (takesOver) run[kind] = ref;
    if (isRepeat) return;
    if (takesOver) {
      run.extraRecords &&= run.extraRecords.filter((extra) => !copies.repeats(record, ref, extra.ref));
      this.#refold(run);
    }
    const extra = { kind, ref: takesOver ? first : ref, isInCopy: copies.areBetween(first, ref) };
    run.extraRecords = appended(run.extraRecords, extra);
  }

  #refold(run: StoredRun): void {
    run.logName = null;
    run.decisionIds = null;
    for (const kind of ['start', 'end', 'snapshot'] as const) {
      for (const record of run[kind] === NO_RECORD ? [] : this.#copies.recordsAt(run[kind]))
        if (record.kind === kind && record.runId === run.id) this.#apply(run, record, run[kind]);
    }
    this.#onWideChange();
  }

  #start(run: StoredRun, record: StartRecord, ref: RecordRef): void {
    const startedAt = record.time ?? leadingTime(run.id) ?? 0;
    if (hasEnded(run)) {
      run.endsBeforeStart = isBefore(this.#earlyEndings.get(run) ?? null, startedAt);
      if (run.startedAt !== startedAt) this.#onWideChange();
    }
    run.start = ref;
    setTool(run, record.tool ?? (run.tool || null));
    run.startedAt = startedAt;
    run.source = this.#source(record.source, this.#folders.pathOf);
    run.client = record.client && this.#client(record.client);
    run.standalone = record.standalone;
    run.timeoutSeconds = record.timeoutSeconds;
    run.replacesLog = record.replacesLog;
    if (record.logName !== null) run.logName ??= this.#shared(record.logName);
  }

  #end(run: StoredRun, record: EndRecord, ref: RecordRef): void {
    run.end = ref;
    run.status = record.status;
    run.durationMs = record.durationMs;
    run.executed = record.executed;
    run.error = record.error;
    if (record.decisionIds.length > 0) run.decisionIds = record.decisionIds;
    run.hasArtifacts = record.hasArtifacts;
    run.hasLogArtifact = record.logName !== null;
    run.artifactSha256 = record.sha256;
    if (record.logName !== null && record.logName !== run.logName) {
      if (run.logName !== null) this.#onWideChange();
      run.logName = detached(record.logName);
    }
    run.debug &&= run.debug.filter((note) => bearsOnOutcome(note.record));
    if (run.start === NO_RECORD) {
      run.startedAt = leadingTime(run.id) ?? startBefore(record);
      if (record.time !== null) this.#earlyEndings.set(run, record.time);
    } else {
      run.endsBeforeStart = isBefore(record.time, run.startedAt);
    }
    if (run.start === NO_RECORD || run.tool === UNNAMED_TOOL) setTool(run, record.tool);
  }

  #snapshot(run: StoredRun, record: SnapshotRecord, ref: RecordRef): void {
    run.snapshot = ref;
    // The copy that is already kept need not be hashed again.
    run.snapshotSha256 = record.sha256 === run.artifactSha256 ? run.artifactSha256 : record.sha256;
    run.snapshotBytes = record.sizeBytes;
  }

  #decision(run: StoredRun, record: DecisionRecord, ref: RecordRef): void {
    const { fields: _, ...facts } = record;
    const decision = { ...facts, ref };
    const namesakes = facts.id === null ? [] : getOrAdd(this.decisionsById, facts.id, () => []);
    const [first] = namesakes;
    const isRepeat = first !== undefined && this.#copies.repeats(record, ref, first.ref);
    if (first && this.#copies.precedes(ref, first.ref)) {
      namesakes.splice(0, Number(isRepeat), decision);
      run.decisions = [decision, ...(run.decisions ?? []).filter((other) => !isRepeat || other !== first)];
    } else if (!isRepeat) {
      namesakes.push(decision);
      run.decisions = appended(run.decisions, decision);
    }
  }

  #debug(run: StoredRun, record: DebugRecord, ref: RecordRef): void {
    if (hasEnded(run) && !bearsOnOutcome(record)) return;
    run.processId ??= record.processId;
    run.debug = appended(run.debug, { record: { ...record, fields: {} }, ref });
  }

  #call(run: StoredRun, record: CallRecord, ref: RecordRef): void {
    const { agent } = record;
    run.start = ref;
    run.end = ref;
    setTool(run, record.tool);
    run.status = record.status ?? 'incomplete';
    run.startedAt = startBefore(record);
    run.durationMs = record.durationMs;
    // A row may be aimed at a command or a pattern, in which a backslash is no separator.
    run.source = this.#source(record.source, (reference) => reference, record.sourceKind);
    run.error = record.reason === null ? null : { type: null, message: this.#shared(record.reason) };
    run.agent = { ...agent, sessionId: this.#shared(agent.sessionId), turnId: this.#shared(agent.turnId) };
  }

  #respellSources(): void {
    for (const source of this.#sources.values()) source.path = this.#folders.pathOf(source.reference);
    this.#onWideChange();
  }

  #shared(text: string | null): string | null {
    return text === null ? null : getOrAdd(this.#texts, text, () => text);
  }

  #source(reference: string | null, pathOf: (reference: string) => string, kind: SourceKind = 'path'): Source | null {
    if (reference === null) return null;
    const key = kind === 'path' ? reference : `${kind}\0${reference}`;
    return getOrAdd(this.#sources, key, () => ({ kind, reference, path: pathOf(reference) }));
  }

  #client(client: Client): Client {
    const versions = getOrAdd(this.#clients, client.name, () => new Map<string | null, Client>());
    return getOrAdd(versions, client.version, () => client);
  }
}

/** A row that is a whole call has no id of its own. Its text gives it one that survives restarts and rotation. */
export function rowId({ idPrefix }: CallRecord, text: string): string {
  return idPrefix + sha256(text).slice(0, 16);
}

export function startBefore({ time, durationMs }: EndRecord | CallRecord): number {
  return time === null ? 0 : Math.max(0, time - (durationMs ?? 0));
}

function setTool(run: StoredRun, tool: string | null): void {
  run.tool = tool ?? UNNAMED_TOOL;
  run.kind = run.format.kindOf(run.tool);
}

/** In place, since a damaged file may give one run any number of records. */
function appended<T>(items: readonly T[] | null, item: T): readonly T[] {
  if (items === null) return [item];
  (items as T[]).push(item);
  return items;
}

function isBefore(end: number | null, start: number): boolean {
  return end !== null && end < start - ROUNDING_MS;
}
