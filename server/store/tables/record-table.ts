import { NO_RECORD, type RecordRef } from '../../../shared/model/run.ts';
import type { IndexedFile } from '../records/indexed-file.ts';

export interface RecordPlace {
  readonly file: Readonly<IndexedFile>;
  readonly line: number;
  readonly offset: number;
  readonly length: number;
}

const [FILE, LINE, OFFSET, LENGTH, PREVIOUS, CELLS] = [0, 1, 2, 3, 4, 5];
const ROWS_PER_PAGE = 1 << 14;
/** An offset can pass 2 GB, so its gigabytes share a cell with the file's number. */
const GIGABYTE = 2 ** 30;
const GIGABYTES_PER_FILE = 1024;

/** Where every record is. There are millions, so they are numbers in typed arrays, which the collector never visits. */
export class RecordTable {
  readonly #files: IndexedFile[] = [];
  readonly #pages: Int32Array[] = [];
  #page = new Int32Array(0);
  #rows = 0;

  addFile(make: (number: number) => IndexedFile): IndexedFile {
    const file = make(this.#files.length);
    this.#files.push(file);
    return file;
  }

  /** `previous` is the record of the same run that was read before this one. */
  add(file: IndexedFile, line: number, offset: number, length: number, previous: RecordRef): RecordRef {
    const at = (this.#rows % ROWS_PER_PAGE) * CELLS;
    if (at === 0) {
      this.#page = new Int32Array(ROWS_PER_PAGE * CELLS);
      this.#pages.push(this.#page);
    }
    const page = this.#page;
    page[at + FILE] = file.number * GIGABYTES_PER_FILE + Math.floor(offset / GIGABYTE);
    page[at + LINE] = line;
    page[at + OFFSET] = offset % GIGABYTE;
    page[at + LENGTH] = length;
    page[at + PREVIOUS] = previous;
    return this.#rows++;
  }

  placeOf(ref: RecordRef): RecordPlace {
    const file = this.#cell(ref, FILE);
    return {
      file: this.#files[Math.floor(file / GIGABYTES_PER_FILE)] as IndexedFile,
      line: this.#cell(ref, LINE),
      offset: (file % GIGABYTES_PER_FILE) * GIGABYTE + this.#cell(ref, OFFSET),
      length: this.#cell(ref, LENGTH),
    };
  }

  /** A run's records in the order in which they were read, given its newest. */
  chainTo(last: RecordRef): RecordRef[] {
    const refs: RecordRef[] = [];
    for (let ref = last; ref !== NO_RECORD; ref = this.#cell(ref, PREVIOUS)) refs.push(ref);
    return refs.reverse();
  }

  #cell(ref: RecordRef, cell: number): number {
    return this.#pages[Math.floor(ref / ROWS_PER_PAGE)]?.[(ref % ROWS_PER_PAGE) * CELLS + cell] ?? NO_RECORD;
  }
}
