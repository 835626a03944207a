import { getOrAdd } from '../../shared/base/collections.ts';
import { leadingTime } from '../../shared/base/time.ts';
import { isFailedStep } from '../../shared/formats/statamcp/debug.ts';
import type {
  CallRecord,
  Client,
  DebugRecord,
  EndRecord,
  SnapshotRecord,
  StartRecord,
} from '../../shared/model/records.ts';
import { hasEnded, NO_RECORD, type RecordRef, type Run, type Source } from '../../shared/model/run.ts';

const UNNAMED_TOOL = '(unnamed)';
/** The two times of a record are rounded separately, so they may cross by this much. */
const ROUNDING_MS = 0.002;

/**
 * Folds records into runs. Any order gives the same run, because the files are written independently.
 * Values that many runs repeat are stored once, which halves the index.
 */
export class RunFolder {
  readonly sources = new Map<string, Source>();
  readonly #texts = new Map<string, string>();
  readonly #clients = new Map<string, Map<string | null, Client>>();
  /** The recorded end times of runs whose start has not been read. */
  readonly #earlyEndings = new Map<Run, number>();
  readonly #pathOf: (reference: string) => string;

  constructor(pathOf: (reference: string) => string) {
    this.#pathOf = pathOf;
  }

  start(run: Run, record: StartRecord, ref: RecordRef): void {
    run.start = ref;
    run.tool = this.#shared(record.tool) ?? (run.tool || UNNAMED_TOOL);
    run.startedAt = record.time ?? leadingTime(run.id) ?? 0;
    run.source = this.#source(record.source);
    run.client = record.client && this.#client(record.client);
    run.standalone = record.standalone;
    run.timeoutSeconds = record.timeoutSeconds;
    run.replacesLog = record.replacesLog;
    run.logName ??= this.#shared(record.logName);
    if (hasEnded(run)) run.endsBeforeStart = isBefore(this.#earlyEndings.get(run) ?? null, run.startedAt);
  }

  end(run: Run, record: EndRecord, ref: RecordRef): void {
    run.end = ref;
    run.status = record.status;
    run.durationMs = record.durationMs;
    run.executed = record.executed;
    run.error = record.error;
    run.decisionIds = record.decisionIds;
    run.hasArtifacts = record.hasArtifacts;
    run.hasLogArtifact = record.logName !== null;
    run.artifactSha256 = this.#shared(record.sha256);
    if (record.logName !== null && record.logName !== run.logName) run.logName = detached(record.logName);
    run.debug = run.debug?.filter((note) => isFailedStep(note.record)) ?? null;
    if (run.start !== NO_RECORD) {
      run.endsBeforeStart = isBefore(record.time, run.startedAt);
      if (run.tool !== UNNAMED_TOOL) return;
    } else {
      run.startedAt = leadingTime(run.id) ?? startBefore(record);
      if (record.time !== null) this.#earlyEndings.set(run, record.time);
    }
    run.tool = this.#shared(record.tool) ?? UNNAMED_TOOL;
  }

  snapshot(run: Run, record: SnapshotRecord, ref: RecordRef): void {
    run.snapshot = ref;
    run.snapshotSha256 = record.sha256 === run.artifactSha256 ? run.artifactSha256 : this.#shared(record.sha256);
    run.snapshotBytes = record.sizeBytes;
  }

  debug(run: Run, record: DebugRecord, ref: RecordRef): void {
    if (hasEnded(run) && !isFailedStep(record)) return;
    run.processId ??= record.processId;
    run.debug ??= [];
    run.debug.push({ record: { ...record, fields: {} }, ref });
  }

  call(run: Run, record: CallRecord, ref: RecordRef): void {
    const { call } = record;
    run.start = ref;
    run.end = ref;
    run.tool = this.#shared(record.tool) ?? UNNAMED_TOOL;
    run.status = record.status ?? 'incomplete';
    run.startedAt = startBefore(record);
    run.durationMs = record.durationMs;
    // A row may be aimed at a command or a pattern, in which a backslash is no separator.
    run.source = this.#source(record.source, asWritten);
    run.error = record.reason === null ? null : { type: null, message: this.#shared(record.reason) };
    run.call = { ...call, sessionId: this.#shared(call.sessionId), turnId: this.#shared(call.turnId) };
  }

  #shared(text: string | null): string | null {
    return text === null ? null : getOrAdd(this.#texts, text, () => text);
  }

  #source(reference: string | null, pathOf = this.#pathOf): Source | null {
    if (reference === null) return null;
    return getOrAdd(this.sources, reference, () => ({ reference, path: pathOf(reference) }));
  }

  #client(client: Client): Client {
    const versions = getOrAdd(this.#clients, client.name, () => new Map<string | null, Client>());
    return getOrAdd(versions, client.version, () => client);
  }
}

const asWritten = (reference: string): string => reference;

function isBefore(end: number | null, start: number): boolean {
  return end !== null && end < start - ROUNDING_MS;
}

export function startBefore({ time, durationMs }: EndRecord | CallRecord): number {
  return time === null ? 0 : Math.max(0, time - (durationMs ?? 0));
}

/** A slice keeps the whole string it was cut from alive. This is a copy that does not. */
function detached(slice: string): string {
  return ` ${slice}`.slice(1);
}
