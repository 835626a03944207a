import { isAbsolutePath, isUrl, normalizedPath, projectPath, withSlashes } from '../../../text/paths.ts';

export interface Located {
  readonly path: string;
  readonly isOutside: boolean;
}

const HOME = /^(?:(?:[a-z]:)?\/(?:Users|home)\/[^/]+|\/root)(?=\/|$)/i;

/** Stata's working folder, which begins as the project's. */
export class WorkingFolder {
  readonly #projectFolders: readonly string[];
  /** Null after a `cd` whose target the log does not show. */
  current: string | null;
  readonly #home: string | undefined;

  /** `projectFolders`: where the project was when the run began, then wherever else it has been. */
  constructor(projectFolders: readonly string[]) {
    this.#projectFolders = projectFolders;
    this.current = projectFolders[0] === undefined ? null : withSlashes(projectFolders[0]);
    this.#home = HOME.exec(this.current ?? '')?.[0];
  }

  /** Null when that depends on a folder that is not known. */
  absolute(name: string, from: string | null = this.current): string | null {
    const path = withSlashes(name).replace(/(?<=[^:/])\/$/, '');
    if (/^~(?:\/|$)/.test(path)) return this.#home === undefined ? null : normalizedPath(this.#home + path.slice(1));
    if (isAbsolutePath(path)) return normalizedPath(path);
    return from === null ? null : normalizedPath(from.endsWith('/') ? from + path : `${from}/${path}`);
  }

  locate(name: string, from: string | null): Located | null {
    if (isUrl(name)) return { path: name, isOutside: true };
    const absolute = this.absolute(name, from);
    if (absolute === null) return null;
    const path = projectPath(absolute, this.#projectFolders);
    return { path, isOutside: isAbsolutePath(path) };
  }
}
