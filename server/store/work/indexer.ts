import { type IndexedModel, NO_WORK, type WorkIndex } from '../../../shared/model/work-index.ts';
import { isModel } from '../../../shared/stata/facts/models.ts';
import type { Estimate, FileUse, Work } from '../../../shared/stata/facts/work.ts';
import { detached } from '../../../shared/text/format.ts';

const LONGEST_SHARED = 12;

/** Boils what a run did down to its index. Reruns name the same terms and files, so each list is kept once. */
export class Indexer {
  readonly #lists = new Map<string, readonly unknown[]>();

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
    return {
      models: estimates.filter(isModel).map((model) => this.#model(model)),
      tables: estimates.filter(({ part }) => part !== 'replay').map(hashOf),
      read: this.#firstUses(files, 'read'),
      wrote: this.#firstUses(files, 'write'),
      notConverged: not_converged[0] ?? null,
      ...counts,
    };
  }

  #model(model: Estimate): IndexedModel {
    const { depvar_name, n, coefficients } = model;
    const rows = coefficients.filter(({ b, ancillary }) => b !== null && !ancillary);
    const depvars = depvar_name === null ? new Set(rows.flatMap(({ equation }) => equation ?? [])) : [depvar_name];
    return {
      depvars: this.#shared([...depvars]),
      n,
      terms: this.#shared(rows.map(({ term }) => term)),
      hash: hashOf(model),
    };
  }

  #firstUses(files: readonly FileUse[], access: FileUse['access']): readonly FileUse[] {
    const first = new Map<string, FileUse>();
    for (const use of files) if (use.access === access && !first.has(use.path)) first.set(use.path, use);
    const uses = [...first.values()].map((use) => ({
      ...use,
      path: this.#pathOf(detached(use.path)),
      as_printed: detached(use.as_printed),
    }));
    // A list that grows while a run goes on would be kept at each of its lengths.
    return uses.length > LONGEST_SHARED ? uses : this.#shared(uses);
  }

  /** The copy also lets go of the chunks of the log that the texts were cut from. */
  #shared<T>(list: readonly T[]): readonly T[] {
    const key = JSON.stringify(list);
    let shared = this.#lists.get(key);
    if (shared === undefined) {
      shared = JSON.parse(key) as T[];
      this.#lists.set(key, shared);
    }
    return shared as readonly T[];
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
