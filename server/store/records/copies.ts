import { isDeepStrictEqual } from 'node:util';
import { readLine } from '../../../shared/model/read-line.ts';
import type { EvidenceRecord } from '../../../shared/model/records.ts';
import type { RecordRef } from '../../../shared/model/run.ts';
import { CHUNK_BYTES, type Folder } from '../../system/folder.ts';
import type { RecordTable } from '../tables/record-table.ts';
import type { IndexedFile } from './indexed-file.ts';

/** Holds the records of a ledger and of its copies against one another. */
export class Copies {
  readonly #folder: Folder;
  readonly #records: RecordTable;
  /** A copy repeats its original in order, so one read serves many lines. */
  #chunk: { file: Readonly<IndexedFile>; offset: number; bytes: Buffer } | null = null;

  constructor(folder: Folder, records: RecordTable) {
    this.#folder = folder;
    this.#records = records;
  }

  /** Whether two records lie in different files, of which one or both are copies. */
  areBetween(a: RecordRef, b: RecordRef): boolean {
    const [first, second] = [this.#records.placeOf(a).file, this.#records.placeOf(b).file];
    return first !== second && (first.copyOf !== null || second.copyOf !== null);
  }

  /** Whether a copy merely repeats the record, which lies at `ref`, or the record a copy's. */
  repeats(record: EvidenceRecord, ref: RecordRef, other: RecordRef): boolean {
    return (
      this.areBetween(ref, other) &&
      this.recordsAt(other).some(({ fields }) => isDeepStrictEqual(fields, record.fields))
    );
  }

  /** Which of two records is used must not depend on which file was read first: an original's comes before a copy's. */
  precedes(a: RecordRef, b: RecordRef): boolean {
    const rankOf = (ref: RecordRef): string => {
      const { copyOf, name } = this.#records.placeOf(ref).file;
      return `${Number(copyOf !== null)}${name}`;
    };
    return rankOf(a) < rankOf(b);
  }

  recordsAt(ref: RecordRef): readonly EvidenceRecord[] {
    const { file, offset, length } = this.#records.placeOf(ref);
    let chunk = this.#chunk;
    if (chunk?.file !== file || offset < chunk.offset || offset + length > chunk.offset + chunk.bytes.length) {
      const reading = this.#folder.open(file.name, (open) => open.read(offset, Math.max(length, CHUNK_BYTES / 16)));
      if (reading.state !== 'read') return [];
      chunk = this.#chunk = { file, offset, bytes: reading.value };
    }
    const start = offset - chunk.offset;
    return readLine(chunk.bytes.toString('utf8', start, start + length).trim(), file.stream).records;
  }
}
