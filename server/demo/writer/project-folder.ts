import { posix, resolve, sep } from 'node:path';
import { Disk } from './disk.ts';
import { type Fields, recordLine } from './encoding.ts';

/** Where each kind of evidence goes. Paths use forward slashes on every platform, as recorded artifacts do. */
export class ProjectFolder {
  readonly disk: Disk;
  readonly isOnWindows: boolean;
  readonly #project: string;
  readonly #root: string;
  readonly #maxDebugBytes: number;

  constructor(projectDir: string, maxDebugBytes: number, windowsPath: string | undefined) {
    const here = resolve(projectDir).replaceAll(sep, '/');
    this.#project = windowsPath?.replaceAll('\\', '/') ?? here;
    this.isOnWindows = windowsPath !== undefined;
    this.disk = this.isOnWindows ? new Disk((path) => path.replace(this.#project, () => here), '\r\n') : new Disk();
    this.#root = `${this.#project}/.statamcp`;
    this.#maxDebugBytes = maxDebugBytes;
  }

  path(file: string): string {
    return posix.join(this.#project, file);
  }

  /** As a client or a wrapper do-file spells it. */
  native(path: string): string {
    return this.isOnWindows ? path.replaceAll('/', '\\') : path;
  }

  logPath(name: string, extension: 'log' | 'smcl'): string {
    return `${this.#root}/stata-mcp-log/${name}.${extension}`;
  }

  snapshotPath(sha256: string): string {
    return `${this.#root}/snapshot/objects/${sha256}.do`;
  }

  appendAudit(ledger: string, record: Fields): void {
    this.disk.append(`${this.#root}/audit/${ledger}.jsonl`, recordLine(record));
  }

  appendSnapshotMetadata(record: Fields): void {
    this.disk.append(`${this.#root}/snapshot/metadata.jsonl`, recordLine(record));
  }

  appendDebug(file: 'checkpoints' | 'traces', record: Fields): void {
    this.disk.append(`${this.#root}/debug/${file}.jsonl`, recordLine(record), this.#maxDebugBytes);
  }
}
