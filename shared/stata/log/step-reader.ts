import type { Encoding } from '../encodings.ts';
import { Echoes } from './echoes.ts';
import { LineSplitter } from './line-splitter.ts';
import type { LogReading } from './log-reading.ts';
import { Session, type SessionOptions } from './session.ts';
import { SmclLines } from './smcl-lines.ts';
import type { LogPlace } from './step.ts';

export interface ReaderOptions extends SessionOptions {
  readonly smcl?: boolean | undefined;
  readonly encoding?: Encoding | undefined;
  /** Where in its file the first chunk begins. */
  readonly origin?: LogPlace | undefined;
}

/** Reads a log in one pass, in chunks of any size, telling its listeners of each step. */
export class StepReader {
  readonly #session: Session;
  readonly #echoes: Echoes;
  readonly #smcl: SmclLines | null;
  readonly #lines: LineSplitter;
  #isEmpty = true;

  constructor(options: ReaderOptions = {}) {
    this.#session = new Session(options);
    this.#echoes = new Echoes(this.#session);
    this.#smcl = options.smcl ? new SmclLines(this.#echoes) : null;
    this.#lines = new LineSplitter(this.#smcl ?? this.#echoes, options.encoding ?? 'utf-8', options.origin);
  }

  /** The rest of the log would change nothing. */
  get isOver(): boolean {
    return this.#lines.binary || this.#session.isOver;
  }

  push(chunk: Uint8Array): this {
    this.#isEmpty &&= chunk.length === 0;
    this.#lines.push(chunk);
    return this;
  }

  /** What the log shows so far. More can be pushed afterwards. */
  peek(): LogReading {
    const reading = this.#session.reading(this.#echoes.pending());
    const state = this.#isEmpty ? 'empty' : this.#lines.binary ? 'binary' : null;
    return { ...reading, ending: state ? { state } : reading.ending, notUtf8: this.#lines.notUtf8 };
  }

  finish(): LogReading {
    this.#lines.finish();
    this.#smcl?.finish();
    this.#echoes.finish();
    this.#session.finish();
    return this.peek();
  }
}

/** Reads a log that is already in memory. */
export function readSteps(log: string | Uint8Array, options: ReaderOptions = {}): LogReading {
  return new StepReader(options).push(typeof log === 'string' ? new TextEncoder().encode(log) : log).finish();
}
