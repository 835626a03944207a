import { opendirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../shared/base/limits.ts';
import { SECOND } from '../../shared/base/time.ts';
import { isDoFile } from '../../shared/model/file-states.ts';
import { unlessRefused } from './refused.ts';

/** Its paths start from the top of the walk, and a folder's ends in a slash. Hidden entries are only among `names`. */
export interface FolderListing {
  readonly modifiedAt: number;
  readonly listedAt: number;
  readonly names: ReadonlySet<string>;
  readonly folders: readonly string[];
  readonly doFiles: readonly string[];
  readonly isWhole: boolean;
}

export interface Walk {
  /** By folder. The top is the empty path. */
  readonly listings: ReadonlyMap<string, FolderListing>;
  /** It met a limit, or a folder that it may not read. */
  readonly stopped: boolean;
}

/** A folder's time can be this coarse, so a listing made so soon after it may have missed a change. */
const CLOCK_TICK = 2 * SECOND;

/**
 * Lists folders, shallow ones first, following no link. Each has a limit of its own, so that one full of data does not
 * hide its neighbours. Folders that are as they were in the `earlier` walk are not read again.
 */
export function walk(
  top: string,
  onward: (folder: string, listing: FolderListing) => readonly string[],
  earlier?: Walk,
): Walk {
  const listings = new Map<string, FolderListing>();
  const queue = [''];
  let [entries, stopped] = [0, false];
  for (const folder of queue) {
    if (entries >= LIMITS.searchedEntries || listings.size >= LIMITS.searchedFolders)
      return { listings, stopped: true };
    const listing = unlessRefused(() => list(top, folder, earlier?.listings.get(folder)));
    stopped ||= listing ? !listing.isWhole : folder !== '';
    if (!listing) continue;
    listings.set(folder, listing);
    entries += listing.names.size;
    queue.push(...onward(folder, listing));
  }
  return { listings, stopped };
}

function list(top: string, folder: string, known: FolderListing | undefined): FolderListing {
  const path = join(top, folder);
  const { mtimeMs: modifiedAt } = statSync(path);
  if (known?.modifiedAt === modifiedAt && Math.abs(known.listedAt - modifiedAt) > CLOCK_TICK) return known;

  const [names, folders, doFiles] = [new Set<string>(), [] as string[], [] as string[]];
  const listedAt = Date.now();
  const directory = opendirSync(path, { bufferSize: 512 });
  try {
    let entry = directory.readSync();
    for (; entry && names.size < LIMITS.searchedEntriesInFolder; entry = directory.readSync()) {
      const { name } = entry;
      names.add(name);
      if (name.startsWith('.') || name === 'node_modules') continue;
      if (entry.isDirectory()) folders.push(`${folder}${name}/`);
      else if (entry.isFile() && isDoFile(name)) doFiles.push(folder + name);
    }
    return { modifiedAt, listedAt, names, folders: folders.sort(), doFiles, isWhole: entry === null };
  } finally {
    directory.closeSync();
  }
}
