import { groupBy } from '../../shared/base/collections.ts';
import { isDebugStream, type Location } from '../../shared/model/format.ts';
import type { RecordRef, Run } from '../../shared/model/run.ts';
import type { Folder } from '../system/folder.ts';
import type { ProjectIndex } from './project-index.ts';
import type { IndexedFile } from './records/indexed-file.ts';
import { type Rereading, reread } from './records/reread.ts';
import { RewrittenFiles } from './records/rewritten-files.ts';
import type { GroupKind } from './runs/run-groups.ts';
import type { Project } from './store.ts';
import type { RecordPlace } from './tables/record-table.ts';

/** The part of a `Project` that only answers from its index, whichever is the current one. */
export abstract class IndexAnswers {
  hasLostRuns = false;
  protected readonly rewrittenFiles = new RewrittenFiles();
  protected abstract index: ProjectIndex;

  get location(): Location {
    return this.index.location;
  }
  get folder(): Folder {
    return this.index.folder;
  }
  get manifest(): Project['manifest'] {
    return this.index.manifest;
  }
  get runs(): readonly Run[] {
    return this.index.list.ordered;
  }
  get unendedRuns(): ReadonlySet<Run> {
    return this.index.list.withoutEnding;
  }
  get connections(): Project['connections'] {
    return this.index.connections.all;
  }
  get decisionsById(): Project['decisionsById'] {
    return this.index.fold.decisionsById;
  }
  get runsWithUnreadRecord(): ReadonlySet<Run> {
    return this.index.fold.runsWithUnreadRecord;
  }
  get files(): IndexedFile[] {
    return this.index.tailer.files;
  }
  get rewritten(): string[] {
    return this.rewrittenFiles.names;
  }
  get folderIssues(): Project['folderIssues'] {
    return this.index.tailer.folderIssues;
  }
  get recordedFolders(): Project['recordedFolders'] {
    return this.index.recordedFolders;
  }
  get logs(): Project['logs'] {
    return this.index.logs;
  }
  get snapshots(): Project['snapshots'] {
    return this.index.snapshots;
  }
  get bytesOnDisk(): number {
    return this.index.tailer.bytesOnDisk();
  }

  get found(): boolean {
    return this.files.length > 0 || this.folderIssues.size > 0;
  }

  get unreadableCount(): number {
    const count = this.files.reduce((sum, file) => sum + file.unreadableCount, this.folderIssues.size);
    return count + this.rewritten.length || Number(this.hasLostRuns);
  }

  /** The kinds of debug record rotate separately. */
  get debugSince(): number | null {
    const dated = this.files.filter((file) => isDebugStream(file.stream) && file.firstTime !== null);
    const oldest = [...groupBy(dated, (file) => file.stream).values()].map((files) =>
      Math.min(...files.map((file) => file.firstTime ?? 0)),
    );
    return oldest.length > 0 ? Math.max(...oldest) : null;
  }

  run(id: string): Run | undefined {
    return this.index.table.get(id);
  }
  isAbandoned(run: Run): boolean {
    return this.index.liveness.isAbandoned(run);
  }
  namedRuns(): Iterable<Run> {
    return this.index.table.all();
  }
  runsWith(kind: GroupKind, key: string | null): readonly Run[] {
    return this.index.list.groups.runsWith(kind, key, this.runs);
  }
  recordsOf(run: Run): RecordRef[] {
    return this.index.records.chainTo(run.lastRecord);
  }
  placeOf(ref: RecordRef): RecordPlace {
    return this.index.records.placeOf(ref);
  }
  reread(run: Run, refs = this.recordsOf(run)): Rereading {
    return reread(this.index, run, refs);
  }
}
