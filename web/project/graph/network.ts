import type { ProjectFile } from '../../../shared/api/files.ts';
import { groupBy } from '../../../shared/base/collections.ts';
import { fileName } from '../../../shared/text/paths.ts';
import { keyOfFile } from '../addresses.ts';

export interface Edge {
  readonly from: string;
  readonly to: string;
  readonly isInferred: boolean;
}

/** Files and the links between them, which run the way the data flows. */
export interface Network {
  readonly files: ReadonlyMap<string, ProjectFile>;
  readonly edges: readonly Edge[];
}

/** Files with no link are left out. With `around`, so are those that neither lead to one of these nor follow from one. */
export function networkOf(files: readonly ProjectFile[], around?: readonly ProjectFile[]): Network {
  const known = new Map(files.map((file) => [keyOfFile(file), file]));
  const all = files.flatMap(edgesOf).filter(({ from, to }) => known.has(from) && known.has(to));
  const kept = around && withRelatives(all, around.map(keyOfFile));
  const edges = kept ? all.filter(({ from, to }) => kept.has(from) && kept.has(to)) : all;
  const linked = new Set(edges.flatMap(({ from, to }) => [from, to]));
  return { files: new Map([...known].filter(([key]) => linked.has(key))), edges };
}

function edgesOf({ project, path, reads, writes, written_by, left_over }: ProjectFile): Edge[] {
  const key = (other: string): string => keyOfFile({ project, path: other });
  return [
    ...reads.map((read) => ({ from: key(read.path), to: key(path), isInferred: read.basis === 'code' })),
    ...writes.map((write) => ({ from: key(path), to: key(write.path), isInferred: write.basis === 'code' })),
    ...(left_over && written_by
      ? [{ from: key(written_by.path), to: key(path), isInferred: written_by.basis === 'code' }]
      : []),
  ].filter(({ from, to }) => from !== to);
}

/** These files, with everything upstream and downstream of them. */
export function withRelatives(edges: readonly Edge[], keys: readonly string[]): Set<string> {
  const reach = (near: 'from' | 'to', far: 'from' | 'to'): Set<string> => {
    const [next, reached] = [groupBy(edges, (edge) => edge[near]), new Set(keys)];
    for (const key of reached) for (const edge of next.get(key) ?? []) reached.add(edge[far]);
    return reached;
  };
  return new Set([...reach('from', 'to'), ...reach('to', 'from')]);
}

/** A file's name, or as much more as tells it from its namesakes. */
export function labelsOf({ files }: Network): Map<string, string> {
  const namesakes = groupBy(files.values(), ({ path }) => fileName(path));
  const labelOf = (file: ProjectFile): string => {
    const others = namesakes.get(fileName(file.path))?.filter((other) => other !== file) ?? [];
    const path = others.some(({ project }) => project === file.project) ? file.path : fileName(file.path);
    return others.some(({ project }) => project !== file.project) ? `${file.project}: ${path}` : path;
  };
  return new Map([...files].map(([key, file]) => [key, labelOf(file)]));
}
