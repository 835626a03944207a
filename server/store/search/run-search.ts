import type { Count } from '../../../shared/api/insight.ts';
import { getOrAdd } from '../../../shared/base/collections.ts';
import { byTime, indexInTime } from '../../../shared/model/order.ts';
import type { Run } from '../../../shared/model/run.ts';
import type { Clause, Indexed } from '../../../shared/query/field.ts';
import { FieldIndex } from './field-index.ts';

/** The runs that a query finds. It is good until the store next changes, so use it before any `await`. */
export interface Selection {
  /** Oldest first. */
  runs(): readonly Run[];
  /** The field's commonest values, each with the number of these runs that have it. */
  count(field: Indexed, most: number): Count[];
}

/** Finds and counts runs by their fields. A field is indexed when it is first asked for. */
export class RunSearch {
  readonly #indexes = new Map<Indexed, FieldIndex>();
  readonly #idCharacters = new Set<string>();
  #idsSeen = 0;
  /** What is indexed from this run on may be out of date. Changes are nearly always among the newest. */
  #firstChanged: Run | null = null;

  forget(changed: readonly Run[]): void {
    for (const run of changed) if (!this.#firstChanged || byTime(run, this.#firstChanged) < 0) this.#firstChanged = run;
  }

  select(runs: readonly Run[], clauses: readonly Clause[]): Selection {
    this.#dropChanged(runs);
    const kept = new Uint8Array(runs.length).fill(1);
    for (const { negated, tests } of clauses) {
      const hits = new Uint8Array(runs.length);
      for (const test of tests) {
        if (typeof test !== 'function') this.#indexOf(test.field, runs).mark(test, hits);
        else for (let at = 0; at < runs.length; at++) if (kept[at] && !hits[at] && test(runs[at] as Run)) hits[at] = 1;
      }
      const flip = Number(negated);
      for (let at = 0; at < runs.length; at++) (kept[at] as number) &= (hits[at] as number) ^ flip;
    }
    return {
      runs: () => (clauses.length === 0 ? runs : keptOf(runs, kept)),
      count: (field, most) => this.#indexOf(field, runs).count(kept, most),
    };
  }

  /** Ids are mostly hex digits, so most words can be ruled out by their letters. */
  mayBeInId(runs: readonly Run[], text: string): boolean {
    this.#dropChanged(runs);
    const characters = this.#idCharacters;
    let onlyKnown = /^$/;
    for (; this.#idsSeen < runs.length; this.#idsSeen++) {
      const { id } = runs[this.#idsSeen] as Run;
      if (onlyKnown.test(id)) continue;
      for (const character of id.toLowerCase()) characters.add(character);
      onlyKnown = new RegExp(`^[${[...characters].filter((character) => /\w/.test(character)).join('')}]*$`, 'i');
    }
    return [...text.toLowerCase()].every((character) => characters.has(character) || /[\\/]/.test(character));
  }

  #dropChanged(runs: readonly Run[]): void {
    if (this.#firstChanged === null) return;
    const at = indexInTime(runs, this.#firstChanged);
    for (const index of this.#indexes.values()) index.length = Math.min(index.length, at);
    this.#idsSeen = Math.min(this.#idsSeen, at);
    this.#firstChanged = null;
  }

  #indexOf(field: Indexed, runs: readonly Run[]): FieldIndex {
    return getOrAdd(this.#indexes, field, () => new FieldIndex(field)).extendedTo(runs);
  }
}

function keptOf(runs: readonly Run[], kept: Uint8Array): Run[] {
  const found: Run[] = [];
  for (let at = 0; at < kept.length; at++) if (kept[at]) found.push(runs[at] as Run);
  return found;
}
