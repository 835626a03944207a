/** One property of every run, in a typed array that the garbage collector never visits. A blank cell is zero. */
export interface Column<T> {
  get(row: number): T;
  /** Returns whether the value is a new one. */
  set(row: number, value: T): boolean;
  grow(rows: number): void;
}

type Cells = Uint8Array | Uint32Array | Float64Array;

function grown<T extends Cells>(cells: Cells, rows: number, Kind: new (length: number) => T): T {
  const larger = new Kind(rows);
  larger.set(cells);
  return larger;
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
    const number = this.#numbers.get(value) ?? this.#add(value);
    this.#cells[row] = number;
    return true;
  }

  grow(rows: number): void {
    this.#cells = grown<Uint8Array | Uint32Array>(
      this.#cells,
      rows,
      this.#values.length > 256 ? Uint32Array : Uint8Array,
    );
  }

  #add(value: T): number {
    const number = this.#values.push(value) - 1;
    this.#numbers.set(value, number);
    if (number === 256) this.grow(this.#cells.length);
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
    this.#cells = grown(this.#cells, rows, Uint32Array);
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
    this.#cells = grown(this.#cells, rows, Uint32Array);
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
    this.#cells = grown(this.#cells, rows, Float64Array);
  }
}
