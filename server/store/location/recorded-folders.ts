import { getOrAdd } from '../../../shared/base/collections.ts';
import type { Location } from '../../../shared/model/format.ts';
import type { Run } from '../../../shared/model/run.ts';
import { below, ignoresCase, parentFolder, projectPath, withSlashes } from '../../../shared/text/paths.ts';
import { machine } from '../../system/machine.ts';

/** A project moves a few times in its life. More than this is damage, and must not slow every path down. */
const MOST_FOLDERS = 64;

/** The places where the project has stood, as its snapshot records give them away. They are never opened. */
export class RecordedFolders {
  /** The evidence root in the latest snapshot record. */
  latestRoot: string | null = null;
  /** Whether that is another place than this. */
  isLatestElsewhere = false;
  /** When the latest run began that was recorded at another place than this. */
  elsewhereUntil = 0;
  readonly projectFolders: string[];
  readonly #location: Location;
  /** Where the recording system ignores case, the first spelling of a path stands for the others. */
  readonly #spellings = new Map<string, string>();
  /** Each place where the project came to stand, from the first run that was recorded there. */
  readonly #stays: { readonly since: number; readonly folder: string }[] = [];
  #ignoresCase = false;
  #latestPrefix = '\0';

  /** A bundle may hold no snapshot record, and so says where its project stood. */
  constructor(location: Location, earlier: readonly string[] = []) {
    this.#location = location;
    this.projectFolders = location.projectFolder === null ? [] : [withSlashes(location.projectFolder)];
    this.projectFolders.push(...earlier.slice(0, MOST_FOLDERS));
    this.#ignoresCase = earlier.some(ignoresCase);
  }

  /** Returns whether the path changes how others are spelt. */
  learn(objectPath: string | null, startedAt: number): boolean {
    const before = this.latestRoot;
    const respells = this.#learnRoot(objectPath);
    if (this.latestRoot !== before && this.#stays.length < MOST_FOLDERS)
      this.#stays.push({ since: startedAt, folder: parentFolder(this.latestRoot ?? '') });
    if (this.isLatestElsewhere) this.elsewhereUntil = Math.max(this.elsewhereUntil, startedAt);
    return respells;
  }

  #learnRoot(objectPath: string | null): boolean {
    // With so long a prefix, `startsWith` is several times slower.
    if (objectPath === null || objectPath.indexOf(this.#latestPrefix) === 0) return false;
    const root = this.rootOf(objectPath);
    if (root === null) return false;
    this.latestRoot = root;
    this.isLatestElsewhere = !this.isThisRoot(root);
    this.#latestPrefix = parentFolder(objectPath);
    const folder = parentFolder(root);
    const isNew = folder !== '' && !this.projectFolders.includes(folder) && this.projectFolders.length < MOST_FOLDERS;
    if (isNew) this.projectFolders.push(folder);
    const beginsToIgnoreCase = !this.#ignoresCase && ignoresCase(root);
    this.#ignoresCase ||= beginsToIgnoreCase;
    return isNew || beginsToIgnoreCase;
  }

  /** The same as `projectFolders`, with the one where the run began first. */
  projectFoldersOf({ startedAt }: Run): readonly string[] {
    const stay = this.#stays.findLast(({ since }) => since <= startedAt) ?? this.#stays[0];
    return stay?.folder ? [stay.folder, ...this.projectFolders] : this.projectFolders;
  }

  /** The one spelling of a file, however it was named: relative to the project when it lies inside it. */
  readonly pathOf = (reference: string): string => {
    const path = projectPath(reference, this.projectFolders);
    return this.#ignoresCase ? getOrAdd(this.#spellings, path.toLowerCase(), () => path) : path;
  };

  /** Its one spelling and, where `../` leads out of the project, the absolute paths under which a log gives it. */
  spellingsOf(reference: string): string[] {
    const path = this.pathOf(reference);
    const folders = path.startsWith('../') ? this.projectFolders : [];
    return [path, ...folders.map((folder) => this.pathOf(`${folder}/${path}`))];
  }

  /** The evidence root under which a saved copy of code was recorded. */
  rootOf(objectPath: string): string | null {
    const [folder, ending] = [withSlashes(parentFolder(objectPath)), `/${this.#location.format.attachments?.code}`];
    return folder.endsWith(ending) ? folder.slice(0, -ending.length) : null;
  }

  /** Whether a root that a record names is this one. */
  isThisRoot(recordedRoot: string): boolean {
    return spellingsOf(this.#location.root).some((root) => below(root, `${recordedRoot}/`) === '');
  }
}

function spellingsOf(folder: string): string[] {
  return [folder, ...(machine.kindOf(folder) ? [machine.realPath(folder)] : [])].map(withSlashes);
}
