import { basename, join } from 'node:path';
import { LIMITS } from '../../shared/base/limits.ts';
import { byPath } from '../../shared/model/file-states.ts';
import { type Walk, walk } from './walk.ts';

export interface DoFileSearch extends Walk {
  readonly doFiles: readonly string[];
}

export function searchForDoFiles(project: string, evidenceRoot: string, earlier?: Walk): DoFileSearch {
  const evidence = basename(evidenceRoot);
  const doFiles: string[] = [];
  const walked = walk(
    project,
    (folder, listing) => {
      const isAnotherProject = folder !== '' && listing.names.has(evidence);
      if (isAnotherProject) return [];
      doFiles.push(...listing.doFiles);
      return listing.folders.filter((path) => path !== `${evidence}/`);
    },
    earlier,
  );
  return { ...walked, doFiles };
}

/** The folders within `top` that are projects, as paths from it. */
export function searchForProjects(
  top: string,
  isProject: (folder: string) => boolean,
): { folders: string[]; stopped: boolean } {
  const { listings, stopped } = walk(top, (folder, { folders }) =>
    folder.split('/').length <= LIMITS.projectDepth ? folders : [],
  );
  const found = [...listings.keys()].filter((folder) => folder !== '' && isProject(join(top, folder)));
  const folders = found.slice(0, LIMITS.projects).map((folder) => folder.slice(0, -1));
  return { folders: folders.sort(byPath), stopped: stopped || found.length > folders.length };
}
