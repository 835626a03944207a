import { isDeepStrictEqual } from 'node:util';
import type { Preview } from '../../shared/api/files.ts';
import { getOrAdd } from '../../shared/base/collections.ts';
import { LIMITS } from '../../shared/base/limits.ts';
import type { Say } from '../../shared/messages/wording.ts';
import { isDoFile } from '../../shared/model/file-states.ts';
import type { Location } from '../../shared/model/format.ts';
import type { DiskView } from '../../shared/project/states.ts';
import { Folder, type OpenFile } from '../system/folder.ts';
import { withEachLineEnd } from '../system/line-ends.ts';
import { sha256 } from '../system/sha256.ts';
import { FileStats, stampOnDisk } from './file-stats.ts';
import { previewOf } from './preview.ts';
import { type DoFileSearch, searchForDoFiles } from './search.ts';
import type { FolderListing } from './walk.ts';

export interface ProjectOnDisk extends DiskView {
  readonly findsProject: boolean;
  readonly searchStopped: boolean;
  /** A path as the disk spells it: Windows and macOS let a do-file name a file in any case. */
  spell(path: string): string;
}

/** The folder in which a project's do-files, data and outputs lie. */
export interface ProjectDisk {
  view(): ProjectOnDisk;
  /** Whether the latest view is out of date. It says so once, and then costs nothing until the next view. */
  hasChanged(): boolean;
  preview(path: string, say: Say, encoding?: string): Preview;
}

const NO_VIEW: ProjectOnDisk = {
  findsProject: false,
  searchStopped: false,
  doFiles: [],
  look: () => 'unseen',
  differs: () => false,
  spell: (path) => path,
};

/** For evidence that came without its project. */
const NO_DISK: ProjectDisk = {
  view: () => NO_VIEW,
  hasChanged: () => false,
  preview: (_, say) => ({ kind: 'none', reason: say('project.preview.absent') }),
};

export function diskOf({ projectFolder, root }: Pick<Location, 'projectFolder' | 'root'>): ProjectDisk {
  return projectFolder === null ? NO_DISK : new LocalDisk(projectFolder, root);
}

class LocalDisk implements ProjectDisk {
  readonly #folder: Folder;
  readonly #evidenceRoot: string;
  readonly #hashes = new Map<string, { stamp: string; hashes: readonly string[] }>();
  #search: DoFileSearch | undefined;
  /** Null when nobody has looked since the last change was reported. */
  #fileStats: FileStats | null = null;
  #isOutdated = false;

  constructor(projectFolder: string, evidenceRoot: string) {
    this.#folder = new Folder(projectFolder);
    this.#evidenceRoot = evidenceRoot;
  }

  view(): ProjectOnDisk {
    const { fileStats, search } = this.#lookAgain();
    const { doFiles, stopped, listings } = search;
    return {
      findsProject: fileStats.findsProject,
      searchStopped: stopped,
      doFiles,
      look: fileStats.look,
      differs: (path, hash) => this.#hashesOf(path, fileStats)?.includes(hash) === false,
      spell: (path) => spell(path, listings),
    };
  }

  preview(path: string, say: Say, encoding?: string): Preview {
    return previewOf(this.#folder.path, path, say, encoding);
  }

  hasChanged(): boolean {
    if (this.#fileStats === null) return false;
    this.#lookAgain();
    if (!this.#isOutdated) return false;
    [this.#fileStats, this.#isOutdated] = [null, false];
    return true;
  }

  /** A change that a request finds is remembered, so that `hasChanged` still tells the other open pages. */
  #lookAgain(): { fileStats: FileStats; search: DoFileSearch } {
    const fileStats = new FileStats(this.#folder.path);
    const search = searchForDoFiles(this.#folder.path, this.#evidenceRoot, this.#search);
    if (this.#fileStats !== null)
      this.#isOutdated ||=
        !isDeepStrictEqual(search.doFiles, this.#search?.doFiles) || !fileStats.agreesWith(this.#fileStats);
    [this.#fileStats, this.#search] = [fileStats, search];
    return { fileStats, search };
  }

  #hashesOf(path: string, fileStats: FileStats): readonly string[] | null {
    const onDisk = fileStats.look(path);
    if (typeof onDisk === 'string') return null;
    const [known, stamp] = [this.#hashes.get(path), stampOnDisk(onDisk)];
    if (known?.stamp === stamp) return known.hashes;
    if (onDisk.bytes > LIMITS.codeBytes || !isDoFile(fileStats.realName(path) ?? '')) return null;
    const reading = this.#folder.open(path, hashesInEachForm);
    if (reading.state !== 'read') return null;
    this.#hashes.set(path, { stamp, hashes: reading.value });
    return reading.value;
  }
}

const BYTE_ORDER_MARK = Buffer.from('\ufeff');

/** Git and editors change line ends and byte order marks, which is no edit to the code. */
function hashesInEachForm(file: OpenFile): string[] {
  const bytes = file.read(0, file.size);
  const plain = bytes.subarray(0, BYTE_ORDER_MARK.length).equals(BYTE_ORDER_MARK)
    ? bytes.subarray(BYTE_ORDER_MARK.length)
    : bytes;
  const forms = withEachLineEnd(plain).flatMap((form) => [form, Buffer.concat([BYTE_ORDER_MARK, form])]);
  return [bytes, ...forms].map((form) => sha256(form));
}

const foldedNames = new WeakMap<FolderListing, Map<string, string>>();
const fold = (name: string): string => name.normalize().toLowerCase();

function spell(path: string, listings: ReadonlyMap<string, FolderListing>): string {
  let spelt = '';
  for (const name of path.split('/')) {
    const listing = listings.get(spelt);
    spelt += `${!listing || listing.names.has(name) ? name : (namesByFold(listing).get(fold(name)) ?? name)}/`;
  }
  return spelt.slice(0, -1);
}

function namesByFold(listing: FolderListing): Map<string, string> {
  return getOrAdd(foldedNames, listing, () => new Map([...listing.names].map((name) => [fold(name), name])));
}
