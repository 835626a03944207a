import type { Project } from '../store/store.ts';
import { Mask } from './masking/mask.ts';
import { pathMasker } from './masking/paths.ts';
import { cleanUrls } from './masking/urls.ts';

/** URLs are always cleaned. Paths and the output of calls stay only when they are asked for. */
export function maskFor(projects: readonly Project[], keep: { paths: boolean; logs: boolean }): Mask {
  const maskPaths = pathMasker(projects.flatMap((project) => project.recordedFolders.projectFolders));
  return new Mask(keep.paths ? cleanUrls : (text) => maskPaths(cleanUrls(text)), keep.logs ? [] : ['result_summary']);
}
