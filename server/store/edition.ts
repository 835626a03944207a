import { realpathSync } from 'node:fs';
import type { Manifest } from '../../shared/api/manifest.ts';
import type { Run } from '../../shared/model/run.ts';
import { below, withSlashes } from '../../shared/text/paths.ts';
import { Folder } from '../system/folder.ts';
import { Tailer } from '../tail/tailer.ts';
import { exportedVerdicts } from './bundle-manifest.ts';
import { Snapshots } from './code/snapshots.ts';
import type { IndexedFile } from './indexed-file.ts';
import { Liveness } from './liveness.ts';
import type { Location } from './locate.ts';
import { Logs } from './logs/logs.ts';
import { Trail } from './trail.ts';

/** One reading of a project's files from their first byte. When they change other than by growing, a new one begins. */
export class Edition {
  readonly location: Location;
  readonly manifest: Manifest | null;
  readonly folder: Folder;
  readonly trail: Trail;
  readonly tailer: Tailer;
  readonly logs: Logs;
  readonly snapshots: Snapshots;
  readonly liveness: Liveness;

  constructor(project: string, location: Location, manifest: Manifest | null = null) {
    this.location = location;
    this.manifest = manifest;
    this.folder = new Folder(location.root);
    this.trail = new Trail(project, location.projectFolder);
    this.tailer = new Tailer(this.folder, location.vtCodeFile, this.trail);
    this.logs = new Logs(this.folder, this.trail.list, exportedVerdicts(manifest));
    this.snapshots = new Snapshots(this.folder);
    this.liveness = new Liveness({
      wasWrittenHere: (run) => this.#wasWrittenHere(run),
      logSize: (run) => this.logs.find(run).ends?.size ?? null,
    });
  }

  get files(): IndexedFile[] {
    return this.tailer.files.map((file) => this.trail.indexed(file));
  }

  /** How many lines, files and folders could not be read, so that runs may be missing. */
  get unread(): number {
    const inFile = ({ unreadLines, tailed }: IndexedFile): number =>
      unreadLines + Number(tailed.problem !== null || (tailed.stream === 'ledger' && tailed.wasLeftMidWrite));
    return this.files.reduce((sum, file) => sum + inFile(file), this.tailer.folderProblems.size);
  }

  /** How far back both kinds of debug record reach. They rotate separately. */
  get debugSince(): number | null {
    const oldest = (['checkpoints', 'traces'] as const).flatMap((stream) => {
      const times = this.files.flatMap((file) => (file.tailed.stream === stream ? (file.firstTime ?? []) : []));
      return times.length > 0 ? Math.min(...times) : [];
    });
    return oldest.length > 0 ? Math.max(...oldest) : null;
  }

  /** Whether a root that a record names is this one. */
  isThisRoot(recordedRoot: string): boolean {
    return this.#spellings(this.location.root).some((root) => below(root, `${recordedRoot}/`) === '');
  }

  /** A process id in evidence that was copied from elsewhere means nothing here. */
  #wasWrittenHere(run: Run): boolean {
    const { latestRoot } = this.trail.recordedFolders;
    if (latestRoot !== null) return this.isThisRoot(latestRoot);
    const { projectFolder } = this.location;
    const reference = run.source?.reference ?? '';
    return projectFolder !== null && this.#spellings(projectFolder).some((folder) => below(folder, reference) !== null);
  }

  #spellings(folder: string): string[] {
    return [folder, ...(this.folder.stat('.') ? [realpathSync.native(folder)] : [])].map(withSlashes);
  }
}
