import type { RecordRef } from '../../shared/model/run.ts';

export interface Position {
  /** The file's number in its trail. */
  readonly file: number;
  readonly line: number;
  readonly offset: number;
  readonly length: number;
  /** The record of the same run that was read before this one. */
  readonly previous: RecordRef;
}

/** An offset can pass 2 GB, so it takes two columns. */
const COLUMNS = 6;
const GIGABYTE = 2 ** 30;
const ROWS_PER_PAGE = 1 << 14;

/** Where every record is. There are millions, so they are numbers in typed arrays, which the collector never visits. */
export class RecordTable {
  readonly #pages: Int32Array[] = [];
  #page = new Int32Array(0);
  #rows = 0;

  add(file: number, line: number, offset: number, length: number, previous: RecordRef): RecordRef {
    const cell = (this.#rows % ROWS_PER_PAGE) * COLUMNS;
    if (cell === 0) {
      this.#page = new Int32Array(ROWS_PER_PAGE * COLUMNS);
      this.#pages.push(this.#page);
    }
    const page = this.#page;
    page[cell] = file;
    page[cell + 1] = line;
    page[cell + 2] = offset % GIGABYTE;
    page[cell + 3] = length;
    page[cell + 4] = previous;
    page[cell + 5] = Math.floor(offset / GIGABYTE);
    return this.#rows++;
  }

  at(ref: RecordRef): Position {
    const page = this.#pages[Math.floor(ref / ROWS_PER_PAGE)];
    const cell = (ref % ROWS_PER_PAGE) * COLUMNS;
    const column = (index: number): number => page?.[cell + index] ?? -1;
    const offset = column(5) * GIGABYTE + column(2);
    return { file: column(0), line: column(1), offset, length: column(3), previous: column(4) };
  }
}
