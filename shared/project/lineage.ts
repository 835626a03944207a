import { getOrAdd } from '../base/collections.ts';
import type { Result } from '../model/vocabulary.ts';

export interface FileAccess {
  readonly access: 'read' | 'write';
  readonly path: string;
  readonly basis: 'log' | 'code';
  /** In the code that ran. */
  readonly line: number | null;
}

/** One call of a do-file. */
export interface Attempt {
  readonly id: string;
  readonly path: string;
  readonly result: Result;
  /** It went on past an error, which may have been in a do-file that it called. */
  readonly ignoredError: boolean;
  readonly startedAt: number;
  /** Infinity while it runs. */
  readonly endedAt: number;
  readonly sha256: string | null;
  /** It ran where the project is now. Copying a project resets the times of its files. */
  readonly ranHere: boolean;
  /** In the order of first use. Null when no log shows them. */
  readonly files: readonly FileAccess[] | null;
}

export interface Link {
  readonly by: Attempt;
  readonly file: FileAccess;
}

export interface DoFile {
  /** Oldest first. */
  readonly attempts: readonly Attempt[];
  readonly latest: Attempt;
  /** What it needs from others: a file that it first wrote and then read is its own scratch file. */
  readonly reads: ReadonlyMap<string, Link>;
  readonly writes: ReadonlyMap<string, Link>;
}

/** Who read and wrote what in one project. */
export interface Lineage {
  readonly doFiles: ReadonlyMap<string, DoFile>;
  /** Every write of each file, oldest first. */
  readonly writes: ReadonlyMap<string, readonly Link[]>;
  /** The latest read of each file. */
  readonly lastRead: ReadonlyMap<string, Link>;
}

/** The attempts must be given oldest first. */
export function lineageOf(attempts: Iterable<Attempt>): Lineage {
  const byDoFile = new Map<string, Attempt[]>();
  const writes = new Map<string, Link[]>();
  const lastRead = new Map<string, Link>();
  for (const by of attempts) {
    getOrAdd(byDoFile, by.path, () => []).push(by);
    for (const file of by.files ?? []) {
      if (file.access === 'read') lastRead.set(file.path, { by, file });
      else getOrAdd(writes, file.path, () => []).push({ by, file });
    }
  }
  const doFiles = new Map([...byDoFile].map(([path, own]) => [path, doFileOf(own)]));
  return { doFiles, writes, lastRead };
}

/** An attempt that stopped halfway shows only some of the links, so they are gathered since the last whole one. */
function doFileOf(attempts: readonly Attempt[]): DoFile {
  const [reads, writes] = [new Map<string, Link>(), new Map<string, Link>()];
  const lastWhole = attempts.findLastIndex(({ result, files }) => result === 'ok' && files !== null);
  for (const by of attempts.slice(Math.max(0, lastWhole))) {
    for (const file of by.files ?? []) {
      if (file.access === 'write') writes.set(file.path, { by, file });
      else if (writes.get(file.path)?.by !== by) reads.set(file.path, { by, file });
    }
  }
  return { attempts, latest: attempts.at(-1) as Attempt, reads, writes };
}

/** The latest write of a file by any do-file but this one, which may well rewrite its own input. */
export function lastWriteByOther({ writes }: Lineage, path: string, doFile: string): Link | undefined {
  return writes.get(path)?.findLast(({ by }) => by.path !== doFile);
}

/** The successful run of another do-file, such as a master file, in which this one last ran. */
export function lastCall({ doFiles, lastRead }: Lineage, path: string): Attempt | undefined {
  const caller = lastRead.get(path)?.by;
  const ownStart = doFiles.get(path)?.latest.startedAt;
  if (caller === undefined || ownStart === undefined) return caller;
  return isFlawless(caller) && caller.startedAt > ownStart ? caller : undefined;
}

export function isFlawless({ result, ignoredError }: Attempt): boolean {
  return result === 'ok' && !ignoredError;
}
