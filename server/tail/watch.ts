import { basename, join } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import type { Location, Stream } from '../../shared/model/format.ts';
import { Folder } from '../system/folder.ts';

/** Says "scan now" as soon as the system reports a write. It is only ever a hint: the sweep finds what it misses. */
export class Watcher {
  readonly #onChange: () => void;
  #watcher: FSWatcher | undefined;
  #watched = '';

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Watches the folders that exist now. A watch does not survive its folder being replaced, so call this regularly. */
  renew(location: Location): void {
    const { root, format } = location;
    const streams = format.streams(location);
    const folder = new Folder(root);
    const names = [...new Set(streams.map((stream) => stream.folder))];
    const present = names
      .map((name) => ({ path: join(root, name), stats: folder.stat(name) }))
      .filter(({ stats }) => stats?.isDirectory());
    const watched = present.map(({ path, stats }) => `${path} ${stats?.ino} ${stats?.birthtimeMs}`).join();
    if (watched === this.#watched) return;

    this.close();
    this.#watched = watched;
    const paths = present.map(({ path }) => path);
    try {
      this.#watch(paths, streams);
    } catch {
      // The system may have no watches left. The sweep then does all the work.
    }
  }

  #watch(paths: string[], streams: readonly Stream[]): void {
    const isEvidence = (path: string): boolean =>
      paths.includes(path) || streams.some((stream) => stream.filesAmong([basename(path)]).length > 0);
    this.#watcher = watch(paths, {
      depth: 0,
      ignoreInitial: true,
      followSymlinks: false,
      ignored: (path) => !isEvidence(join(path)),
    })
      // Ordinary events are held back for 50 ms; raw ones are not, but are documented as unstable. Either will do.
      .on('raw', this.#onChange)
      .on('all', this.#onChange)
      .on('error', this.#onChange);
  }

  close(): void {
    this.#watcher?.close().catch(this.#onChange);
    this.#watcher = undefined;
  }
}
