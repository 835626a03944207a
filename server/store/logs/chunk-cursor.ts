import type { Folder, OpenFile, Unavailable } from '../../system/folder.ts';

/** About two milliseconds of reading. */
export const LOG_CHUNK_BYTES = 256 * 1024;
const ANCHOR_BYTES = 64;
const buffer = Buffer.allocUnsafe(ANCHOR_BYTES + LOG_CHUNK_BYTES);

export interface Chunk {
  readonly state: 'read';
  /** They last only until any cursor reads again. */
  readonly bytes: Buffer;
  readonly isLast: boolean;
  readonly modifiedAt: number;
}

/** `replaced`: the file no longer holds what was read from it. */
export type Interruption = Unavailable | { readonly state: 'replaced' };

export interface ChunkSource {
  readonly offset: number;
  next(): Chunk | Interruption;
}

/** For a finished log that is already in memory. */
export function cursorOver(bytes: Buffer, modifiedAt: number): ChunkSource {
  return { offset: bytes.length, next: () => ({ state: 'read', bytes, isLast: true, modifiedAt }) };
}

/** A place in a file that may grow. The file is opened for each chunk, and never held. */
export class ChunkCursor implements ChunkSource {
  offset: number;
  readonly #folder: Folder;
  readonly #path: string;
  readonly #until: number;
  /** The bytes just before the offset. */
  #anchor = '';

  constructor(folder: Folder, path: string, offset = 0, until = Infinity) {
    this.#folder = folder;
    this.#path = path;
    this.offset = offset;
    this.#until = until;
  }

  next(): Chunk | Interruption {
    const reading = this.#folder.open(this.#path, (file) => this.#read(file));
    return reading.state === 'read' ? reading.value : reading;
  }

  #read(file: OpenFile): Chunk | Interruption {
    const overlap = this.#anchor.length;
    const read = file.read(
      this.offset - overlap,
      overlap + Math.min(LOG_CHUNK_BYTES, this.#until - this.offset),
      buffer,
    );
    if (read.toString('latin1', 0, overlap) !== this.#anchor) return { state: 'replaced' };
    this.#anchor = read.toString('latin1', Math.max(0, read.length - ANCHOR_BYTES));
    this.offset += read.length - overlap;
    const isLast = this.offset >= Math.min(file.size, this.#until) || read.length === overlap;
    return { state: 'read', bytes: read.subarray(overlap), isLast, modifiedAt: file.modifiedAt };
  }
}
