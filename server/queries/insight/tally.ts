import type { Count, ResultCounts } from '../../../shared/api/insight.ts';
import { firstBy } from '../../../shared/base/collections.ts';
import type { Run } from '../../../shared/model/run.ts';
import { RESULTS } from '../../../shared/model/vocabulary.ts';

/** Counts texts. Adding takes one lookup, or none when a text repeats. */
export class Tally {
  readonly #counts = new Map<string, Count>();
  #latest: Count | undefined;

  add(value: string | null | undefined): void {
    if (value == null) return;
    if (value !== this.#latest?.value) this.#latest = this.#counts.get(value) ?? this.#newCounter(value);
    this.#latest.count++;
  }

  #newCounter(value: string): Count {
    const counter = { value, count: 0 };
    this.#counts.set(value, counter);
    return counter;
  }

  commonest(count: number): Count[] {
    return firstBy(this.#counts.values(), count, (a, b) => b.count - a.count || (a.value < b.value ? -1 : 1));
  }
}

export function countResults(runs: readonly Run[]): ResultCounts {
  // Counting under a key that varies is several times slower than under an index.
  const counts = new Uint32Array(RESULTS.length);
  for (const { result } of runs) (counts[RESULTS.indexOf(result)] as number)++;
  return Object.fromEntries(RESULTS.map((result, index) => [result, counts[index]])) as ResultCounts;
}
