import { basename, join, resolve } from 'node:path';
import type { Location } from '../../../shared/model/format.ts';
import { searchForProjects } from '../../project-files/search.ts';
import { evidencePath, holdsEvidence, locate } from './locate.ts';

interface NamedLocation {
  readonly name: string;
  readonly path: string;
  readonly location: Location;
}

export interface Locations {
  readonly locations: readonly NamedLocation[];
  /** The folders in which the search for projects stopped short. */
  readonly partlySearched: readonly string[];
}

/** A folder with no evidence of its own stands for the projects within it, each named by the way to it. */
export function locationsOf(paths: readonly string[]): Locations {
  const partlySearched: string[] = [];
  const found = paths.flatMap((path) => {
    const location = locate(path);
    const isParent = location.file === null && !location.isBundle && !holdsEvidence(resolve(path));
    const { folders = [], stopped = false } = isParent ? searchForProjects(resolve(path), holdsEvidence) : {};
    if (stopped) partlySearched.push(resolve(path));
    if (folders.length === 0) return [{ name: location.suggestedName, path, location, parent: '' }];
    const parent = basename(resolve(path));
    return folders.map((name) => ({ name, path: join(path, name), location: locate(join(path, name)), parent }));
  });

  // Paths that were listed one by one choose their names first.
  const distinct = new Map<string, (typeof found)[number]>();
  const taken = new Set<string>();
  for (const place of found.toSorted((a, b) => Number(a.parent !== '') - Number(b.parent !== ''))) {
    if (distinct.has(evidencePath(place.location))) continue;
    const isShared = (other: typeof place): boolean =>
      other.name.toLowerCase() === place.name.toLowerCase() && other.location.root !== place.location.root;
    const wanted = place.parent !== '' && found.some(isShared) ? `${place.parent}/${place.name}` : place.name;
    distinct.set(evidencePath(place.location), { ...place, name: claimName(wanted, taken) });
  }
  return { locations: [...distinct.values()], partlySearched };
}

function claimName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${wanted}-${copy}`;
  taken.add(name.toLowerCase());
  return name;
}
