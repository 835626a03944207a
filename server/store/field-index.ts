import type { Count } from '../../shared/api/insight.ts';
import { firstBy } from '../../shared/base/collections.ts';
import type { Run } from '../../shared/model/run.ts';
import type { Indexed, ValueTest } from '../../shared/query/field.ts';

/** For each run, in order of time, the number of its entry: the value, or set of values, that it has in one field. */
export class FieldIndex {
  length = 0;
  readonly #field: Indexed;
  readonly #entries: (string | readonly string[])[] = [[]];
  readonly #numbers = new Map<string, number>();
  #cells: Uint8Array | Uint32Array = new Uint8Array(0);

  constructor(field: Indexed) {
    this.#field = field;
  }

  extendedTo(runs: readonly Run[]): this {
    if (runs.length > this.#cells.length) this.#resize(runs.length + 1024);
    for (; this.length < runs.length; this.length++) {
      const values = this.#field.values(runs[this.length] as Run);
      const number = values == null ? 0 : this.#numberOf(values);
      this.#cells[this.length] = number;
    }
    return this;
  }

  mark({ exactly, accepts }: ValueTest, hits: Uint8Array): void {
    const isExact = (value: string): boolean => value === exactly;
    if (!(exactly !== undefined && this.#markWhere(isExact, hits))) this.#markWhere(accepts, hits);
  }

  count(kept: Uint8Array, most: number): Count[] {
    const [cells, perEntry] = [this.#cells, new Uint32Array(this.#entries.length)];
    for (let at = 0; at < kept.length; at++) (perEntry[cells[at] as number] as number) += kept[at] as number;
    // A value that stands alone has an entry to itself, so only those that stand with others need adding up.
    const inSets = new Map<string, number>();
    for (const [number, entry] of this.#entries.entries()) {
      if (typeof entry !== 'string')
        for (const value of entry) inSets.set(value, (inSets.get(value) ?? 0) + (perEntry[number] as number));
    }
    for (const [value, count] of inSets) (perEntry[this.#numbers.get(value) as number] as number) += count;
    const entries = this.#entries as readonly string[];
    const counted = Array.from(perEntry.keys()).filter(
      (number) => perEntry[number] && typeof entries[number] === 'string',
    );
    const byCount = (a: number, b: number): number =>
      (perEntry[b] as number) - (perEntry[a] as number) || ((entries[a] as string) < (entries[b] as string) ? -1 : 1);
    return firstBy(counted, most, byCount).map((number) => ({
      value: entries[number] as string,
      count: perEntry[number] as number,
    }));
  }

  /** Returns whether any run has such a value. */
  #markWhere(accepts: (value: string) => boolean, hits: Uint8Array): boolean {
    const accepted = new Uint8Array(this.#entries.length);
    this.#entries.forEach((entry, number) => {
      if (typeof entry === 'string' ? accepts(entry) : entry.some(accepts)) accepted[number] = 1;
    });
    if (!accepted.includes(1)) return false;
    const cells = this.#cells;
    let any = 0;
    for (let at = 0; at < hits.length; at++) {
      const hit = accepted[cells[at] as number] as number;
      (hits[at] as number) |= hit;
      any |= hit;
    }
    return any === 1;
  }

  #numberOf(values: string | readonly string[]): number {
    if (typeof values === 'string') return this.#numbers.get(values) ?? this.#add(values, values);
    const numbers = [...new Set(values.map((value) => this.#numberOf(value)))];
    if (numbers.length < 2) return numbers[0] ?? 0;
    const key = `\0${numbers.join()}`;
    return this.#numbers.get(key) ?? this.#add(key, [...new Set(values)]);
  }

  #add(key: string, entry: string | readonly string[]): number {
    const number = this.#entries.push(entry) - 1;
    this.#numbers.set(key, number);
    if (number === 256) this.#resize(this.#cells.length);
    return number;
  }

  #resize(length: number): void {
    const cells = this.#entries.length > 256 ? new Uint32Array(length) : new Uint8Array(length);
    cells.set(this.#cells);
    this.#cells = cells;
  }
}
