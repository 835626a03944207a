import type { Project } from '../../store/store.ts';
import { Mask } from './mask.ts';
import { pathMasker } from './paths.ts';

/** Credentials are always removed. Paths and the output of calls stay only when they are asked for. */
export function maskFor(projects: readonly Project[], keep: { paths: boolean; logs: boolean }): Mask {
  const maskPaths = pathMasker(projects.flatMap((project) => project.recordedFolders.projectFolders));
  return new Mask(keep.paths ? undefined : maskPaths, keep.logs ? [] : ['result_summary']);
}
