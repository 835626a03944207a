import { isUtf8 } from 'node:buffer';
import { LRUCache } from 'lru-cache';
import { isDoFile } from '../../../shared/model/file-states.ts';
import { endingsOf } from '../../../shared/text/paths.ts';
import { Folder } from '../../system/folder.ts';
import { type CodeFile, readCode } from './snapshots.ts';

const KEPT_BYTES = 32 * 1024 * 1024;
const MOST_SEGMENTS = 64;

export type FoundDoFile =
  | { readonly state: 'same'; readonly path: string; readonly code: CodeFile }
  | { readonly state: 'changed'; readonly path: string }
  | { readonly state: 'not_found'; readonly path: null };

/** Finds the do-file that a record names among the project's own files. */
export class DoFileFinder {
  readonly #project: Folder | null;
  /** A blocked do-file has no snapshot, and agents rewrite it within seconds. */
  readonly #kept = new LRUCache<string, CodeFile>({ maxSize: KEPT_BYTES, sizeCalculation: ({ size }) => size + 1024 });

  constructor(projectFolder: string | null) {
    this.#project = projectFolder === null ? null : new Folder(projectFolder);
  }

  /** The recorded path may be from another machine, so its endings are tried under the project, longest first. */
  find(recordedPath: string, hash: string): FoundDoFile {
    let changed: FoundDoFile | null = null;
    for (const path of isDoFile(recordedPath) ? endingsOf(recordedPath, MOST_SEGMENTS) : []) {
      const reading = this.#project?.stat(path) ? this.#project.open(path, readCode) : null;
      if (reading?.state !== 'read') continue;
      if (reading.value.sha256 === hash) return { state: 'same', path, code: reading.value };
      changed ??= { state: 'changed', path };
    }
    return changed ?? { state: 'not_found', path: null };
  }

  /** Whether the do-file is there, and in another encoding than UTF-8. */
  isMisencoded(recordedPath: string): boolean {
    const { path } = this.find(recordedPath, '');
    const reading = path === null ? undefined : this.#project?.open(path, readCode);
    return reading?.state === 'read' && reading.value.bytes !== null && !isUtf8(reading.value.bytes);
  }

  keep(recordedPath: string, hash: string): void {
    const found = this.#kept.has(hash) ? null : this.find(recordedPath, hash);
    if (found?.state === 'same' && found.code.bytes) this.#kept.set(hash, found.code);
  }

  kept(hash: string): CodeFile | undefined {
    return this.#kept.get(hash);
  }
}
