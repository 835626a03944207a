import { LAYOUT } from '../../shared/formats/statamcp/layout.ts';
import { parentFolder, projectPath, withSlashes } from '../../shared/text/paths.ts';

/** A project moves a few times in its life. More than this is damage, and must not slow every path down. */
const MOST_FOLDERS = 64;

/** The places where the project has stood, as its snapshot records give them away. They are never opened. */
export class RecordedFolders {
  /** The evidence root in the latest snapshot record. */
  latestRoot: string | null = null;
  readonly projectFolders: string[];
  #latestPrefix = '\0';

  constructor(projectFolder: string | null) {
    this.projectFolders = projectFolder === null ? [] : [withSlashes(projectFolder)];
  }

  /** Returns whether the path showed a project folder that was not known. */
  learn(objectPath: string | null): boolean {
    if (objectPath === null || objectPath.startsWith(this.#latestPrefix)) return false;
    const root = rootOfObject(objectPath);
    if (root === null) return false;
    this.latestRoot = root;
    this.#latestPrefix = parentFolder(objectPath);
    const folder = parentFolder(root);
    if (folder === '' || this.projectFolders.includes(folder) || this.projectFolders.length >= MOST_FOLDERS)
      return false;
    this.projectFolders.push(folder);
    return true;
  }

  readonly pathOf = (reference: string): string => projectPath(reference, this.projectFolders);
}

export function rootOfObject(objectPath: string): string | null {
  const folder = withSlashes(parentFolder(objectPath));
  return folder.endsWith(`/${LAYOUT.objects}`) ? folder.slice(0, -LAYOUT.objects.length - 1) : null;
}
