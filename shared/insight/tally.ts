import type { Count, ResultCounts } from '../api/insight.ts';
import { firstBy } from '../collections.ts';

/** Counts texts. Each counter is an object, so that adding to it takes one lookup. */
export class Tally {
  readonly #counts = new Map<string, Count>();

  add(value: string | null | undefined): void {
    if (value == null) return;
    const counter = this.#counts.get(value);
    if (counter) counter.count++;
    else this.#counts.set(value, { value, count: 1 });
  }

  commonest(count: number): Count[] {
    return firstBy(this.#counts.values(), count, (a, b) => b.count - a.count || (a.value < b.value ? -1 : 1));
  }
}

export function noResults(): ResultCounts {
  return { ok: 0, completed: 0, running: 0, unclear: 0, blocked: 0, failed: 0 };
}
