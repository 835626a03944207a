import { crc32 } from 'node:zlib';
import { isWholeRecord } from '../../shared/base/json-line.ts';
import { LIMITS } from '../../shared/base/limits.ts';
import { CHUNK_BYTES, chunksOf, type OpenFile } from '../system/folder.ts';

export const NEWLINE = 0x0a;
const ANCHOR_BYTES = 256;
const scratch = Buffer.allocUnsafe(CHUNK_BYTES);

/** Receives each non-blank line, trimmed. `text` is null for a line over the limit. The range leaves out the newline. */
export type LineHandler = (text: string | null, line: number, offset: number, length: number) => void;

/**
 * - `rewritten`: bytes that were already read have changed.
 * - `extended`: a record that was delivered without its newline turns out to share its line with more text.
 */
export type Advance = 'more' | 'done' | 'rewritten' | 'extended';

/** A place in a growing file. Lines are cut on the newline byte before they are decoded, and each is delivered once. */
export class LineCursor {
  offset = 0;
  line = 1;
  /** Whether the file ends in a piece of a record, which is held back. */
  unfinished = false;
  #checksum: number | null;
  #anchor: Buffer = Buffer.alloc(0);
  /** What became of the start of the current line, when the cursor stands inside one. */
  #begun: 'delivered' | 'too_long' | null = null;

  /** Only a cursor that `remembers` what it read can say later whether the file `stillHolds` it. */
  constructor(remembers = false) {
    this.#checksum = remembers ? 0 : null;
  }

  /** How many lines the file has, as far as it has been read. */
  get lineCount(): number {
    return this.unfinished || this.#begun !== null ? this.line : this.line - 1;
  }

  /** Reads on by one chunk. */
  advance(file: OpenFile, handle: LineHandler): Advance {
    if (!this.standsIn(file)) return 'rewritten';
    const bytes = this.#nextBytes(file);
    const atEnd = bytes.length === 0 || this.offset + bytes.length >= file.size;

    let start = 0;
    for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
      const text = this.#begun === 'too_long' ? '' : bytes.toString('utf8', start, end).trim();
      if (text !== '' && this.#begun === 'delivered') return 'extended';
      if (text !== '') handle(text, this.line, this.offset + start, end - start);
      this.#begun = null;
      this.line++;
      start = end + 1;
    }

    const rest = bytes.length - start;
    const text = atEnd && this.#begun !== 'too_long' ? bytes.toString('utf8', start).trim() : '';
    if (text !== '' && this.#begun === 'delivered') return 'extended';
    if (rest > LIMITS.lineBytes || isWholeRecord(text)) {
      this.#begun = rest > LIMITS.lineBytes ? 'too_long' : 'delivered';
      handle(this.#begun === 'delivered' ? text : null, this.line, this.offset + start, rest);
    }
    this.unfinished = text !== '' && this.#begun === null;
    this.#consume(this.#begun === null ? bytes.subarray(0, start) : bytes);
    return atEnd ? 'done' : 'more';
  }

  /** Whether the last few bytes read are where they were: a quick sign that this is the same file. */
  standsIn(file: OpenFile): boolean {
    return file.read(this.offset - this.#anchor.length, this.#anchor.length).equals(this.#anchor);
  }

  /** Whether the file still begins with every byte read so far. */
  stillHolds(file: OpenFile): boolean {
    if (file.size < this.offset) return false;
    let checksum = 0;
    for (const chunk of chunksOf(file, this.offset)) checksum = crc32(chunk, checksum);
    return checksum === this.#checksum;
  }

  #nextBytes(file: OpenFile): Buffer {
    const chunk = file.read(this.offset, CHUNK_BYTES, scratch);
    const isInLongLine = chunk.length === CHUNK_BYTES && this.#begun !== 'too_long' && !chunk.includes(NEWLINE);
    return isInLongLine ? file.read(this.offset, LIMITS.lineBytes + 1) : chunk;
  }

  #consume(bytes: Buffer): void {
    if (bytes.length === 0) return;
    this.offset += bytes.length;
    if (this.#checksum !== null) this.#checksum = crc32(bytes, this.#checksum);
    this.#anchor = Buffer.concat([this.#anchor, bytes.subarray(-ANCHOR_BYTES)]).subarray(-ANCHOR_BYTES);
  }
}
