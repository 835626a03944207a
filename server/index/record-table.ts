import type { RecordRef } from '../../shared/runs/run.ts';

export interface Position {
  /** The file's number in its trail. */
  readonly file: number;
  readonly line: number;
  readonly offset: number;
  readonly length: number;
  /** The record of the same run that was read before this one. */
  readonly previous: RecordRef;
}

const COLUMNS = 5;
const ROWS_PER_PAGE = 1 << 14;

/** Where every record is. There are millions, so they are numbers in typed arrays, which the collector never visits. */
export class RecordTable {
  readonly #pages: Float64Array[] = [];
  #page = new Float64Array(0);
  #rows = 0;

  add(file: number, line: number, offset: number, length: number, previous: RecordRef): RecordRef {
    const cell = (this.#rows % ROWS_PER_PAGE) * COLUMNS;
    if (cell === 0) {
      this.#page = new Float64Array(ROWS_PER_PAGE * COLUMNS);
      this.#pages.push(this.#page);
    }
    const page = this.#page;
    page[cell] = file;
    page[cell + 1] = line;
    page[cell + 2] = offset;
    page[cell + 3] = length;
    page[cell + 4] = previous;
    return this.#rows++;
  }

  at(ref: RecordRef): Position {
    const page = this.#pages[Math.floor(ref / ROWS_PER_PAGE)];
    const cell = (ref % ROWS_PER_PAGE) * COLUMNS;
    const column = (index: number): number => page?.[cell + index] ?? -1;
    return { file: column(0), line: column(1), offset: column(2), length: column(3), previous: column(4) };
  }
}
