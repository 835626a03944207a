import { lstatSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import { getOrAdd } from '../../shared/base/collections.ts';
import { isOutside } from '../../shared/model/file-states.ts';
import type { OnDisk } from '../../shared/project/states.ts';
import { isInside } from '../system/folder.ts';
import { unlessRefused } from './refused.ts';

type Resolved = { readonly realPath: string; readonly stats: Stats } | 'absent' | 'unseen';

/** The sizes and times of a project's files at one moment. It says nothing of what lies behind a link that leaves. */
export class FileStats {
  readonly #project: string | null;
  readonly #places = new Map<string, Resolved>();
  readonly #seen = new Map<string, OnDisk>();

  constructor(projectFolder: string) {
    this.#project = unlessRefused(() => realpathSync.native(projectFolder));
  }

  get findsProject(): boolean {
    return this.#project !== null;
  }

  readonly look = (path: string): OnDisk =>
    getOrAdd(this.#seen, path, () => {
      const place = this.#find(path);
      if (typeof place === 'string') return place;
      return place.stats.isFile() ? { modifiedAt: place.stats.mtimeMs, bytes: place.stats.size } : 'unseen';
    });

  /** The name of the file that a path leads to, which a link can disguise. */
  realName(path: string): string | null {
    const place = this.#find(path);
    return typeof place === 'string' ? null : basename(place.realPath);
  }

  /** Whether everything that was looked at earlier is as it was. */
  agreesWith(earlier: FileStats): boolean {
    return [...earlier.#seen].every(([path, before]) => stampOnDisk(before) === stampOnDisk(this.look(path)));
  }

  #find(path: string): Resolved {
    if (this.#project === null || isOutside(path) || path.includes('\0')) return 'unseen';
    const folder = path.includes('/') ? this.#folder(dirname(path)) : this.#project;
    if (folder === 'absent' || folder === 'unseen') return folder;
    return unlessRefused(() => this.#follow(`${folder}${sep}${basename(path)}`)) ?? 'unseen';
  }

  /** From the top down, so that a path of any depth costs no more than the folders that exist. */
  #folder(path: string): string {
    let real = this.#project ?? 'unseen';
    for (const name of path.split('/')) {
      const next = `${real}${sep}${name}`;
      const place = getOrAdd(this.#places, next, () => unlessRefused(() => this.#follow(next)) ?? 'unseen');
      if (typeof place === 'string') return place;
      real = place.realPath;
    }
    return real;
  }

  #follow(path: string): Resolved {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return 'absent';
    if (!stats.isSymbolicLink()) return { realPath: path, stats };
    const realPath = realpathSync.native(path);
    return isInside(this.#project ?? '', realPath) ? { realPath, stats: statSync(realPath) } : 'unseen';
  }
}

export function stampOnDisk(onDisk: OnDisk): string {
  return typeof onDisk === 'string' ? onDisk : `${onDisk.modifiedAt} ${onDisk.bytes}`;
}
