import { getOrAdd } from '../../base/collections.ts';
import type { Encoding } from '../encodings.ts';
import { BINARY_WINDOW } from './heading.ts';

export interface LineSink {
  line(text: string, line: number, offset: number): void;
}

/** Stata wraps at 255 columns, so only a file that it did not write loses anything past this. */
export const LONGEST_LINE = 16_384;
/** One accent makes a whole piece several times slower to decode and to cut, so pieces are small. */
const PIECE_BYTES = 4096;
const BOM_BYTE = 0xef;
const NEWLINE = 10;
const RETURN = 13;

const decoders = new Map<Encoding, InstanceType<typeof TextDecoder>>();
const NO_BYTES = new Uint8Array(0);
const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

/** Cuts a log's bytes into numbered lines, wherever its chunks happen to end. */
export class LineSplitter {
  /** It begins with bytes that no text holds. */
  binary = false;
  notUtf8 = false;
  readonly #sink: LineSink;
  readonly #isUtf8: boolean;
  readonly #decoder: InstanceType<typeof TextDecoder>;
  /** The beginning of a line that the last chunk left open. */
  #open = NO_BYTES;
  #lineOffset: number;
  #offset: number;
  #line: number;

  constructor(sink: LineSink, encoding: Encoding, { line, offset } = { line: 1, offset: 0 }) {
    this.#sink = sink;
    this.#decoder = getOrAdd(decoders, encoding, () => new TextDecoder(encoding, { ignoreBOM: true }));
    this.#isUtf8 = encoding === 'utf-8';
    this.#line = line;
    this.#lineOffset = this.#offset = offset;
  }

  /** The chunk is not kept, so its buffer can be used again. */
  push(chunk: Uint8Array): void {
    for (let from = 0; from < chunk.length; ) {
      const lineEnd = chunk.indexOf(NEWLINE, from + PIECE_BYTES);
      const until = lineEnd < 0 ? chunk.length : lineEnd + 1;
      this.#pushPiece(chunk.subarray(from, until));
      from = until;
    }
  }

  #pushPiece(chunk: Uint8Array): void {
    if (this.#offset < BINARY_WINDOW) this.binary ||= chunk.subarray(0, BINARY_WINDOW - this.#offset).includes(0);
    const rest = chunk.at(-1) === NEWLINE ? chunk.length : chunk.lastIndexOf(NEWLINE) + 1;
    if (rest > 0) {
      const first =
        this.#open.length > 0 || (this.#offset === 0 && chunk[0] === BOM_BYTE) ? chunk.indexOf(NEWLINE) + 1 : 0;
      if (first > 0) {
        this.#extend(chunk.subarray(0, first - 1));
        this.#emitOpen(true);
      }
      this.#split(chunk.subarray(first, rest), this.#offset + first);
      this.#lineOffset = this.#offset + rest;
    }
    if (rest < chunk.length) this.#extend(chunk.subarray(rest));
    this.#offset += chunk.length;
  }

  finish(): void {
    if (this.#open.length > 0) this.#emitOpen(false);
  }

  #extend(bytes: Uint8Array): void {
    const added = bytes.subarray(0, LONGEST_LINE - this.#open.length);
    if (added.length === 0) return;
    const open = new Uint8Array(this.#open.length + added.length);
    open.set(this.#open);
    open.set(added, this.#open.length);
    this.#open = open;
  }

  #emitOpen(isWhole: boolean): void {
    this.#emitBytes(this.#open, this.#lineOffset, isWhole);
    this.#open = NO_BYTES;
  }

  #emitBytes(bytes: Uint8Array, offset: number, isWhole: boolean): void {
    // A line that was cut may end in half a character, which says nothing about its encoding.
    const text = isWhole && bytes.length < LONGEST_LINE ? this.#decode(bytes) : this.#decoder.decode(bytes);
    this.#sink.line(text.replace(offset === 0 ? /^\uFEFF|\r$/g : /\r$/, ''), this.#line++, offset);
  }

  /** Decoding many lines at once is several times faster than decoding each. */
  #split(bytes: Uint8Array, offset: number): void {
    const text = this.#decode(bytes);
    const isBytePerCharacter = text.length === bytes.length;
    for (let from = 0, byte = 0, end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', from)) {
      const byteEnd = isBytePerCharacter ? end : bytes.indexOf(NEWLINE, byte);
      if (byteEnd - byte >= LONGEST_LINE) {
        this.#emitBytes(bytes.subarray(byte, byte + LONGEST_LINE), offset + byte, false);
      } else {
        const last = end > from && text.charCodeAt(end - 1) === RETURN ? end - 1 : end;
        this.#sink.line(text.slice(from, last), this.#line++, offset + byte);
      }
      from = end + 1;
      byte = byteEnd + 1;
    }
  }

  #decode(bytes: Uint8Array): string {
    const text = this.#decoder.decode(bytes);
    if (!this.notUtf8 && (!this.#isUtf8 || text.includes('\uFFFD'))) this.notUtf8 = !isUtf8(bytes);
    return text;
  }
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    strictUtf8.decode(bytes);
    return true;
  } catch {
    return false;
  }
}
