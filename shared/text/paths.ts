// Recorded paths may come from any system, so these treat both separators alike and never touch the disk.

export function withSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}

export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

export function isAbsolutePath(path: string): boolean {
  return /^(?:[a-z]:)?[\\/]/i.test(path);
}

/** The part of `path` below `folder`, or null when it lies elsewhere. Case counts only where the system minds it. */
export function below(folder: string, path: string): string | null {
  const prefix = `${withSlashes(folder).replace(/\/$/, '')}/`;
  const head = withSlashes(path.slice(0, prefix.length));
  const matches = head === prefix || (ignoresCase(prefix) && head.toLowerCase() === prefix.toLowerCase());
  return matches ? withSlashes(path.slice(prefix.length)) : null;
}

/** Whether the system that a path comes from takes `Table1.do` and `table1.do` for one file, as Windows and macOS do. */
export function ignoresCase(path: string): boolean {
  return /^(?:[A-Za-z]:|[\\/]{2}|\/(?:Users|Volumes)\/)/.test(path);
}

/** With single slashes, no `.`, each `..` taken back where it can be, and accents composed. */
export function normalizedPath(path: string): string {
  const slashed = withSlashes(path).normalize();
  if (!/(?:^|\/)\.\.?(?:\/|$)|.\/\//.test(slashed)) return slashed;
  const root = /^(?:[a-z]:)?\/|^/i.exec(slashed)?.[0] ?? '';
  const names: string[] = [];
  for (const name of slashed.slice(root.length).split('/')) {
    if (name === '..' && names.length > 0 && names.at(-1) !== '..') names.pop();
    else if (name !== '' && name !== '.' && !(name === '..' && root !== '')) names.push(name);
  }
  return (slashed.startsWith('//') ? '//' : root) + names.join('/');
}

/** One spelling for a file, whether the agent named it relatively or under one of the project's past locations. */
export function projectPath(reference: string, projectFolders: readonly string[]): string {
  if (isUrl(reference)) return reference;
  const path = normalizedPath(reference);
  const leavesProject = path.startsWith('../');
  if (!leavesProject && !isAbsolutePath(path)) return path;
  let shortest: string | null = null;
  for (const folder of projectFolders) {
    const inside = below(folder.normalize(), leavesProject ? normalizedPath(`${folder}/${path}`) : path);
    if (inside !== null && inside.length < (shortest?.length ?? Infinity)) shortest = inside;
  }
  return shortest ?? path;
}

export function parentFolder(path: string): string {
  return path.slice(0, Math.max(0, path.length - fileName(path).length - 1));
}

export function isUrl(reference: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(reference);
}

/** A log's name is its file name without the ending, which its text and SMCL forms share. */
export function logNameOf(path: string): string {
  return fileName(path).replace(/\.(?:log|smcl)$/i, '');
}

export function isSmcl(path: string): boolean {
  return /\.smcl$/i.test(path);
}

/** `a/b/c`, `b/c` and `c`: what is tried under the project for a path that may come from another machine. */
export function endingsOf(path: string, most: number): string[] {
  const names = withSlashes(path)
    .split('/')
    .filter((name) => name !== '' && name !== '.')
    .slice(-most);
  return names.map((_, first) => names.slice(first).join('/')).filter((ending) => !/(?:^|\/)\.\.(?:\/|$)/.test(ending));
}
