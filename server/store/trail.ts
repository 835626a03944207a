import { getOrAdd } from '../../shared/base/collections.ts';
import { type LineReading, readLine } from '../../shared/formats/read-line.ts';
import { mentionedRunId, skimRunId } from '../../shared/formats/statamcp/debug.ts';
import type { DecisionRecord, EvidenceRecord } from '../../shared/model/records.ts';
import {
  type Decision,
  type ExtraRecord,
  hasEnded,
  NO_RECORD,
  newRun,
  type RecordRef,
  type Run,
} from '../../shared/model/run.ts';
import { isDebugStream } from '../../shared/model/vocabulary.ts';
import { type ServerRequest, toServerRequest } from '../queries/insight/connections.ts';
import { sha256 } from '../system/sha256.ts';
import type { LineHandler } from '../tail/line-cursor.ts';
import type { TailedFile } from '../tail/tailed-file.ts';
import type { TailListener } from '../tail/tailer.ts';
import { RunFolder } from './fold.ts';
import { IndexedFile, TOO_LONG } from './indexed-file.ts';
import { RecordTable } from './record-table.ts';
import { RecordedFolders } from './recorded-folders.ts';
import { RunList } from './run-list.ts';

const SKIPPED: LineReading = { records: [], problems: [TOO_LONG] };

/** The index of one project: a small summary of each run, and where its records are. The files stay the database. */
export class Trail implements TailListener {
  readonly runs = new Map<string, Run>();
  readonly list = new RunList(this.runs);
  readonly positions = new RecordTable();
  readonly decisionsById = new Map<string, Decision[]>();
  readonly runsWithUnreadRecord = new Set<Run>();
  readonly serverRequests = new Map<IndexedFile, ServerRequest[]>();
  readonly recordedFolders: RecordedFolders;
  readonly #project: string;
  readonly #folder: RunFolder;
  readonly #files = new Map<TailedFile, IndexedFile>();
  readonly #filesByNumber: IndexedFile[] = [];
  readonly #repeatsOfRow = new Map<string, number>();
  #latest: Run | undefined;

  constructor(project: string, projectFolder: string | null) {
    this.#project = project;
    this.recordedFolders = new RecordedFolders(projectFolder);
    this.#folder = new RunFolder(this.recordedFolders.pathOf);
  }

  indexed(tailed: TailedFile): IndexedFile {
    return getOrAdd(this.#files, tailed, () => {
      const file = new IndexedFile(this.#filesByNumber.length, tailed);
      this.#filesByNumber.push(file);
      return file;
    });
  }

  fileOf(ref: RecordRef): IndexedFile {
    return this.#filesByNumber[this.positions.at(ref).file] as IndexedFile;
  }

  /** Every record that names the run, in the order in which they were read. */
  refsOf(run: Run): RecordRef[] {
    const refs: RecordRef[] = [];
    for (let ref = run.lastRecord; ref !== NO_RECORD; ref = this.positions.at(ref).previous) refs.push(ref);
    return refs.reverse();
  }

  handlerFor(tailed: TailedFile): LineHandler {
    const file = this.indexed(tailed);
    const isDebug = isDebugStream(tailed.stream);
    return (text, line, offset, length) => {
      const attach = (run: Run): RecordRef => {
        this.list.touch(run);
        run.lastRecord = this.positions.add(file.number, line, offset, length, run.lastRecord);
        return run.lastRecord;
      };
      const skimmed = isDebug && text !== null && file.firstTime !== null ? this.#known(skimRunId(text)) : undefined;
      if (skimmed && hasEnded(skimmed)) {
        file.records++;
        attach(skimmed);
        return;
      }

      const { records, problems, parts } = text === null ? SKIPPED : readLine(text, tailed.stream);
      let run: Run | null = null;
      for (const record of records) {
        file.count(record);
        run = this.#runOf(record, parts?.[records.indexOf(record)] ?? text ?? '');
        if (run) this.#fold(run, record, attach(run), file);
        else if (record.kind === 'span') getOrAdd(this.serverRequests, file, () => []).push(toServerRequest(record));
      }
      if (problems.length === 0) return;
      // A damaged line often still says whose it was, and then that run shows it.
      const mentioned = records.length === 0 ? mentionedRunId(text ?? '') : null;
      if (mentioned !== null) attach(this.#run(mentioned));
      if (isDebug) return;
      if (records.length === 0 || run === null || records.some(({ kind }) => kind === 'unread')) file.unreadLines++;
      for (const found of problems) file.problems.add(found, line, run?.id ?? mentioned);
    };
  }

  forget(tailed: TailedFile): void {
    const file = this.indexed(tailed);
    this.#files.delete(tailed);
    this.serverRequests.delete(file);
    if (file.records === 0) return;
    for (const run of this.runs.values()) {
      if (!run.debug?.some(({ ref }) => this.fileOf(ref) === file)) continue;
      run.debug = run.debug.filter(({ ref }) => this.fileOf(ref) !== file);
      this.list.touch(run);
    }
  }

  #runOf(record: EvidenceRecord, text: string): Run | null {
    if (record.kind !== 'call') return record.runId === null ? null : this.#run(record.runId);
    const id = vtCodeRowId(text);
    if (!this.runs.has(id)) return this.#run(id);
    const ordinal = (this.#repeatsOfRow.get(id) ?? 1) + 1;
    this.#repeatsOfRow.set(id, ordinal);
    return this.#run(`${id}_${ordinal}`);
  }

  /** Lines in a row mostly belong to one run, and comparing two ids costs far less than looking one up. */
  #known(id: string | null): Run | undefined {
    if (id !== this.#latest?.id) this.#latest = id === null ? undefined : this.runs.get(id);
    return this.#latest;
  }

  #run(id: string): Run {
    const known = this.#known(id);
    if (known) return known;
    this.#latest = newRun(id, this.#project);
    this.runs.set(id, this.#latest);
    return this.#latest;
  }

  #fold(run: Run, record: EvidenceRecord, ref: RecordRef, file: IndexedFile): void {
    const { startedAt, logName } = run;
    switch (record.kind) {
      case 'start':
        if (this.#isFirst(run, 'start', ref, file)) this.#folder.start(run, record, ref);
        break;
      case 'end':
        if (this.#isFirst(run, 'end', ref, file)) this.#folder.end(run, record, ref);
        break;
      case 'snapshot':
        if (this.#isFirst(run, 'snapshot', ref, file)) this.#folder.snapshot(run, record, ref);
        if (this.recordedFolders.learn(record.objectPath)) this.#respellSources();
        break;
      case 'decision':
        this.#addDecision(run, record, ref, file);
        break;
      case 'call':
        this.#folder.call(run, record, ref);
        break;
      case 'unread':
        if (file.tailed.stream === 'ledger') this.runsWithUnreadRecord.add(run);
        break;
      default:
        this.#folder.debug(run, record, ref);
    }
    if ((startedAt !== 0 && startedAt !== run.startedAt) || (logName !== null && logName !== run.logName))
      this.list.touchAll();
  }

  /** Whether the run lacks such a record. A second one is noted as surplus, unless a conflicted copy merely repeats it. */
  #isFirst(run: Run, kind: ExtraRecord['kind'], ref: RecordRef, file: IndexedFile): boolean {
    if (run[kind] === NO_RECORD) return true;
    if (!this.#isRepeatedByCopy(run[kind], file)) {
      run.extraRecords ??= [];
      run.extraRecords.push({ kind, ref });
    }
    return false;
  }

  #isRepeatedByCopy(earlier: RecordRef, file: IndexedFile): boolean {
    const other = this.fileOf(earlier);
    return other !== file && (other.isCopy || file.isCopy);
  }

  #addDecision(run: Run, { fields: _, ...facts }: DecisionRecord, ref: RecordRef, file: IndexedFile): void {
    const namesakes = facts.id === null ? [] : getOrAdd(this.decisionsById, facts.id, () => []);
    if (namesakes[0] && this.#isRepeatedByCopy(namesakes[0].ref, file)) return;
    const decision = { ...facts, ref };
    namesakes.push(decision);
    run.decisions ??= [];
    run.decisions.push(decision);
  }

  #respellSources(): void {
    for (const source of this.#folder.sources.values()) source.path = this.recordedFolders.pathOf(source.reference);
    this.list.touchAll();
  }
}

/** A VT Code row has no id of its own. Its text gives it one that survives restarts and rotation. */
export function vtCodeRowId(text: string): string {
  return `vt_${sha256(text).slice(0, 16)}`;
}
