// Recorded paths may come from any system, so these treat both separators alike and never touch the disk.

export function withSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}

export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

function isAbsolutePath(path: string): boolean {
  return /^(?:[a-z]:)?[\\/]/i.test(path);
}

/** The part of `path` below `folder`, or null when it lies elsewhere. Windows paths match in any case. */
export function below(folder: string, path: string): string | null {
  const prefix = `${withSlashes(folder).replace(/\/$/, '')}/`;
  const head = withSlashes(path.slice(0, prefix.length));
  const matches = head === prefix || (/^[a-z]:/i.test(prefix) && head.toLowerCase() === prefix.toLowerCase());
  return matches ? withSlashes(path.slice(prefix.length)) : null;
}

/** One spelling for a file, whether the agent named it relatively or under one of the project's past locations. */
export function projectPath(reference: string, projectFolders: readonly string[]): string {
  if (!isAbsolutePath(reference)) return withSlashes(reference).replace(/^(?:\.\/)+/, '');
  const inside = projectFolders.flatMap((folder) => below(folder, reference) ?? []);
  return inside.sort((a, b) => a.length - b.length)[0] ?? withSlashes(reference);
}

export function parentFolder(path: string): string {
  return path.slice(0, Math.max(0, path.length - fileName(path).length - 1));
}

export function isUrl(reference: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(reference);
}
