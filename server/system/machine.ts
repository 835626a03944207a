import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { BUNDLE_FILES } from '../../shared/model/bundle.ts';
import type { Machine } from '../../shared/model/format.ts';
import { Folder } from './folder.ts';

const HEAD_BYTES = 64 * 1024;

export const machine: Machine = {
  get home(): string {
    return homedir();
  },
  variables: process.env,
  resolve,
  nameOf: basename,
  realPath: realpathSync.native,

  kindOf(path) {
    const stats = new Folder(dirname(path)).stat(basename(path));
    return stats ? (stats.isDirectory() ? 'folder' : 'file') : null;
  },

  list(path) {
    const listing = new Folder(path).list('.');
    return listing.state === 'read' ? listing.value : null;
  },

  head(path) {
    if (this.kindOf(path) !== 'file') return null;
    const real = this.realPath(path);
    const head = new Folder(dirname(real)).open(basename(real), (file) => file.read(0, HEAD_BYTES).toString().trim());
    return head.state === 'read' ? head.value : null;
  },

  isBundle(path) {
    const folder = new Folder(path);
    const opening = folder.open(BUNDLE_FILES.manifest, (file) => file.read(0, 200).toString());
    const sums = folder.open(BUNDLE_FILES.checksums, (file) => file.read(Math.max(0, file.size - 400), 400).toString());
    // Either file alone is enough, so that damage to the other is still reported.
    return (
      (opening.state === 'read' && opening.value.includes('statamcp-dashboard-bundle')) ||
      (sums.state === 'read' && sums.value.includes(`  ${BUNDLE_FILES.manifest}`))
    );
  },
};
