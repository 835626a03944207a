import { getOrAdd } from '../../../shared/base/collections.ts';
import { type Run, ranSha256 } from '../../../shared/model/run.ts';
import type { CutCode } from '../../../shared/stata/code/commands.ts';
import { pathEndsMadeBy } from '../../../shared/stata/facts/files/made-by-code.ts';

export type CodeOf = (hash: string) => CutCode | null;

/** The runs that have no log left to tell what they did, for the files that they may have made. */
export class UnseenRuns {
  readonly #codeOf: CodeOf;
  /** When the first began, by do-file and by the hash of its code. */
  readonly #byFile = new Map<string | undefined, number>();
  readonly #byCode = new Map<string, number>();
  readonly #made = new Map<string, string[]>();

  constructor(codeOf: CodeOf) {
    this.#codeOf = codeOf;
  }

  add(run: Run): void {
    const hash = ranSha256(run);
    this.#byFile.set(run.source?.path, Math.min(run.startedAt, this.firstAttemptLike(run)));
    if (hash !== null) this.#byCode.set(hash, Math.min(run.startedAt, this.#byCode.get(hash) ?? Infinity));
  }

  /** When the first of them ran this run's do-file. */
  firstAttemptLike({ source }: Run): number {
    return this.#byFile.get(source?.path) ?? Infinity;
  }

  /** Whether one that began before this time has code that makes the file. */
  mayHaveMade(path: string, before: number): boolean {
    const isIt = (end: string): boolean => `/${path}`.endsWith(`/${end}`) || end.endsWith(`/${path}`);
    for (const [hash, startedAt] of this.#byCode) if (startedAt < before && this.#madeBy(hash).some(isIt)) return true;
    return false;
  }

  #madeBy(hash: string): string[] {
    return getOrAdd(this.#made, hash, () => {
      const code = this.#codeOf(hash);
      return code ? pathEndsMadeBy(code) : [];
    });
  }
}
