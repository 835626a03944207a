import type { ProjectIndex } from '../project-index.ts';
import type { IndexedFile } from './indexed-file.ts';

/** The durable files that have lost bytes which were read from them. */
export class RewrittenFiles {
  /** Each as it was read before it changed, and how its successor looked when the two were last compared. */
  readonly #files = new Map<string, { before: IndexedFile; compared?: IndexedFile['seen'] }>();

  get names(): string[] {
    return [...this.#files.keys()];
  }

  add(files: Iterable<IndexedFile>): void {
    for (const before of files) if (!this.#files.has(before.name)) this.#files.set(before.name, { before });
  }

  /** Sync tools delete a file and write it again. Once every byte is back, the index guards them from then on. */
  dropRestored({ folder, tailer }: ProjectIndex): void {
    for (const [name, entry] of this.#files) {
      const { cursor } = entry.before;
      const now = tailer.files.find((file) => file.name === name);
      if (!now || now.cursor.offset < cursor.offset || now.seen === entry.compared) continue;
      const reading = folder.open(name, (open) => cursor.stillHolds(open));
      if (reading.state !== 'read') continue;
      entry.compared = now.seen;
      if (reading.value) this.#files.delete(name);
    }
  }
}
