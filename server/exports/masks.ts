import { Mask } from '../../shared/handover/mask.ts';
import { pathMasker } from '../../shared/handover/paths.ts';
import { cleanUrls } from '../../shared/handover/urls.ts';
import type { Project } from '../index/project.ts';

/** URLs are always cleaned. Paths and the output of calls stay only when they are asked for. */
export function maskFor(projects: readonly Project[], keep: { paths: boolean; logs: boolean }): Mask {
  const maskPaths = pathMasker(projects.flatMap(({ edition }) => edition.trail.recordedFolders.projectFolders));
  return new Mask(keep.paths ? cleanUrls : (text) => maskPaths(cleanUrls(text)), keep.logs ? [] : ['result_summary']);
}
