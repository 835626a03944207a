import { getOrAdd } from '../../../shared/base/collections.ts';
import { type IndexedModel, NO_WORK, type WorkIndex } from '../../../shared/model/work-index.ts';
import { isModel } from '../../../shared/stata/facts/models.ts';
import type { Estimate, FileUse, Work } from '../../../shared/stata/facts/work.ts';
import { detached } from '../../../shared/text/format.ts';

const LONGEST_SHARED = 12;

/**
 * Boils what a run did down to its index. Reruns name the same terms and files, so each list is kept once.
 * What is kept is a copy, which lets go of the chunks of the log that the texts were cut from.
 */
export class Indexer {
  readonly #fileLists = new Map<string, readonly FileUse[]>();
  readonly #nameLists = new Map<string, readonly string[]>();
  readonly #nameCopies = new Map<string, string>();

  readonly #pathOf: (path: string) => string;

  /** `pathOf` gives the one spelling of a file. */
  constructor(pathOf: (path: string) => string) {
    this.#pathOf = pathOf;
  }

  index(work: Work): WorkIndex {
    const { estimates, files, sample, unseen, unread_tables, not_converged } = work;
    const counts = {
      deleted: sample.reduce((sum, change) => sum + (change.kind === 'deleted' ? change.count : 0), 0),
      quietModels: unseen.quiet_models,
      unreadTables: unread_tables.filter(({ reason }) => reason !== 'side_by_side').length,
      unresolvedPaths: unseen.unresolved_paths,
    };
    const listed = estimates.length + files.length + not_converged.length;
    if (listed === 0 && Object.values(counts).every((count) => count === 0)) return NO_WORK;
    const hashes = estimates.map(hashOf);
    return {
      models: estimates.flatMap((estimate, at) =>
        isModel(estimate) ? this.#model(estimate, hashes[at] as number) : [],
      ),
      tables: hashes.filter((_, at) => estimates[at]?.part !== 'replay'),
      read: this.#firstUses(files, 'read'),
      wrote: this.#firstUses(files, 'write'),
      notConverged: not_converged[0] ?? null,
      ...counts,
    };
  }

  #model(model: Estimate, hash: number): IndexedModel {
    const { depvar_name, n, coefficients } = model;
    const rows = coefficients.filter(({ b, ancillary }) => b !== null && !ancillary);
    const depvars = depvar_name === null ? new Set(rows.flatMap(({ equation }) => equation ?? [])) : [depvar_name];
    return {
      depvars: this.#names([...depvars]),
      n,
      terms: this.#names(rows.map(({ term }) => term)),
      hash,
    };
  }

  #firstUses(files: readonly FileUse[], access: FileUse['access']): readonly FileUse[] {
    const first = new Map<string, FileUse>();
    for (const use of files) if (use.access === access && !first.has(use.path)) first.set(use.path, use);
    const uses = [...first.values()];
    const copy = (): FileUse[] =>
      (JSON.parse(JSON.stringify(uses)) as FileUse[]).map((use) =>
        Object.assign(use, { path: this.#pathOf(use.path) }),
      );
    // A list that grows while a run goes on would be kept at each of its lengths.
    return uses.length > LONGEST_SHARED ? copy() : getOrAdd(this.#fileLists, JSON.stringify(uses), copy);
  }

  #names(names: readonly string[]): readonly string[] {
    const key = names.join('\n');
    const kept = this.#nameLists.get(key);
    if (kept) return kept;
    const copies = names.map((name) => this.#nameCopies.get(name) ?? this.#copyName(detached(name)));
    this.#nameLists.set(detached(key), copies);
    return copies;
  }

  #copyName(name: string): string {
    this.#nameCopies.set(name, name);
    return name;
  }
}

const number = new Float64Array(1);
const halves = new Int32Array(number.buffer);

/** Thirty bits, which an array holds without boxing. Two tables are only ever compared with each other. */
function hashOf({ n, coefficients }: Estimate): number {
  let hash = mix(0, n);
  for (const { b, se } of coefficients) hash = mix(mix(hash, b), se);
  return hash >>> 2;
}

function mix(hash: number, value: number | null): number {
  number[0] = value ?? Infinity;
  return stir(stir(hash ^ (halves[0] as number)) ^ (halves[1] as number));
}

function stir(bits: number): number {
  const spread = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  return Math.imul(spread ^ (spread >>> 16), 0x45d9f3b) + 1;
}
