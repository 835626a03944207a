/** One property of every run, in a typed array that the garbage collector never visits. A blank cell is zero. */
export interface Column<T> {
  get(row: number): T;
  /** Returns whether the value is a new one. */
  set(row: number, value: T): boolean;
  grow(rows: number): void;
}

/** Up to this many values, looking through them is quicker than hashing. */
const FEW = 8;
export const FIT_IN_A_BYTE = 256;

/** The larger array, beginning with the cells of the smaller. */
export function grown<Cells extends Uint8Array | Uint32Array | Float64Array>(
  cells: ArrayLike<number>,
  larger: Cells,
): Cells {
  larger.set(cells);
  return larger;
}

/** Room for the numbers of so many distinct values. */
export function cellsFor(rows: number, distinct: number): Uint8Array | Uint32Array {
  return distinct > FIT_IN_A_BYTE ? new Uint32Array(rows) : new Uint8Array(rows);
}

/** For values that many runs repeat. Each is kept once, and a cell holds its number. */
export class Repeated<T> implements Column<T> {
  readonly #values: T[];
  readonly #numbers: Map<T, number>;
  #cells: Uint8Array | Uint32Array = new Uint8Array(0);

  constructor(blank: T) {
    this.#values = [blank];
    this.#numbers = new Map([[blank, 0]]);
  }

  get(row: number): T {
    return this.#values[this.#cells[row] as number] as T;
  }

  set(row: number, value: T): boolean {
    if (this.get(row) === value) return false;
    const known = this.#values.length > FEW ? (this.#numbers.get(value) ?? -1) : this.#values.indexOf(value);
    const number = known < 0 ? this.#add(value) : known;
    this.#cells[row] = number;
    return true;
  }

  grow(rows: number): void {
    this.#cells = grown(this.#cells, cellsFor(rows, this.#values.length));
  }

  #add(value: T): number {
    const number = this.#values.push(value) - 1;
    this.#numbers.set(value, number);
    if (number === FIT_IN_A_BYTE) this.grow(this.#cells.length);
    return number;
  }
}

/** For values that belong to one run, and that most runs lack. */
export class Own<T> implements Column<T | null> {
  readonly #values: (T | null)[] = [null];
  #cells = new Uint32Array(0);

  get(row: number): T | null {
    return this.#values[this.#cells[row] as number] as T | null;
  }

  set(row: number, value: T | null): boolean {
    if (this.get(row) === value) return false;
    this.#cells[row] ||= this.#values.length;
    this.#values[this.#cells[row] as number] = value;
    return true;
  }

  grow(rows: number): void {
    this.#cells = grown(this.#cells, new Uint32Array(rows));
  }
}

/** For whole numbers from -1, such as the places of records. */
export class Whole implements Column<number> {
  #cells = new Uint32Array(0);

  get(row: number): number {
    return (this.#cells[row] as number) - 1;
  }

  set(row: number, value: number): boolean {
    if (this.#cells[row] === value + 1) return false;
    this.#cells[row] = value + 1;
    return true;
  }

  grow(rows: number): void {
    this.#cells = grown(this.#cells, new Uint32Array(rows));
  }
}

/** For times and other fractions. Zero stands for the blank value, and so a true zero is kept as NaN. */
export class Fraction<Blank extends 0 | null> implements Column<number | Blank> {
  readonly #blank: Blank;
  #cells = new Float64Array(0);

  constructor(blank: Blank) {
    this.#blank = blank;
  }

  get(row: number): number | Blank {
    const cell = this.#cells[row] as number;
    return cell === 0 ? this.#blank : cell || 0;
  }

  set(row: number, value: number | Blank): boolean {
    if (this.get(row) === value) return false;
    this.#cells[row] = value === this.#blank ? 0 : value || Number.NaN;
    return true;
  }

  grow(rows: number): void {
    this.#cells = grown(this.#cells, new Float64Array(rows));
  }
}
