import type { Count } from '../../../shared/api/insight.ts';
import { firstBy } from '../../../shared/base/collections.ts';
import type { Run } from '../../../shared/model/run.ts';
import type { Indexed, ValueTest } from '../../../shared/query/field.ts';
import { cellsFor, FIT_IN_A_BYTE, grown } from '../tables/columns.ts';

const NO_VALUE = 0;

/** For each run, in order of time, the number of the value, or set of values, that it has in one field. */
export class FieldIndex {
  length = 0;
  readonly #field: Indexed;
  /** By number. Null where the number is that of a set, whose members are numbers of values. */
  readonly #values: (string | null)[] = [null];
  readonly #sets = new Map<number, readonly number[]>();
  readonly #setNumbers = new Map<string, number>();
  readonly #numbers = new Map<string, number>();
  #cells: Uint8Array | Uint32Array = new Uint8Array(0);

  constructor(field: Indexed) {
    this.#field = field;
  }

  extendedTo(runs: readonly Run[]): this {
    if (runs.length > this.#cells.length) this.#resize(runs.length + 1024);
    for (; this.length < runs.length; this.length++) {
      const values = this.#field.values(runs[this.length] as Run);
      const number = values == null ? NO_VALUE : this.#numberOf(values);
      this.#cells[this.length] = number;
    }
    return this;
  }

  mark({ exactly, accepts }: ValueTest, hits: Uint8Array): void {
    const exact = exactly === undefined ? undefined : this.#numbers.get(exactly);
    if (exact !== undefined && this.#markWhere((_, number) => number === exact, hits)) return;
    this.#markWhere(accepts, hits);
  }

  count(kept: Uint8Array, most: number): Count[] {
    const [cells, values, counts] = [this.#cells, this.#values, new Uint32Array(this.#values.length)];
    for (let at = 0; at < kept.length; at++) (counts[cells[at] as number] as number) += kept[at] as number;
    for (const [set, members] of this.#sets)
      for (const member of members) (counts[member] as number) += counts[set] as number;
    const counted: number[] = [];
    for (let number = 1; number < counts.length; number++)
      if (counts[number] && values[number] !== null) counted.push(number);
    const byCount = (a: number, b: number): number =>
      (counts[b] as number) - (counts[a] as number) || ((values[a] as string) < (values[b] as string) ? -1 : 1);
    return firstBy(counted, most, byCount).map((number) => ({
      value: values[number] as string,
      count: counts[number] as number,
    }));
  }

  /** Returns whether any run has such a value. */
  #markWhere(accepts: (value: string, number: number) => boolean, hits: Uint8Array): boolean {
    const [values, accepted] = [this.#values, new Uint8Array(this.#values.length)];
    for (let number = 1; number < values.length; number++) {
      const value = values[number];
      if (value != null && accepts(value, number)) accepted[number] = 1;
    }
    for (const [set, members] of this.#sets) accepted[set] = Number(members.some((member) => accepted[member]));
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
    if (typeof values === 'string') return this.#numbers.get(values) ?? this.#add(values, this.#numbers, values);
    if (values.length < 2) return values[0] === undefined ? NO_VALUE : this.#numberOf(values[0]);
    const members = [...new Set(values.map((value) => this.#numberOf(value)))];
    const key = members.join();
    const number = this.#setNumbers.get(key) ?? this.#add(key, this.#setNumbers, null);
    this.#sets.set(number, members);
    return number;
  }

  #add(key: string, numbers: Map<string, number>, value: string | null): number {
    const number = this.#values.push(value) - 1;
    numbers.set(key, number);
    if (number === FIT_IN_A_BYTE) this.#resize(this.#cells.length);
    return number;
  }

  #resize(length: number): void {
    this.#cells = grown(this.#cells, cellsFor(length, this.#values.length));
  }
}
