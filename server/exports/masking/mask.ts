import { parseJsonLine } from '../../../shared/base/json-line.ts';

const LEFT_OUT = '[left out]';
/** A short hash of a path or URL as it was given, login included. A guess at the original can be tested against it. */
const GUESSABLE_KEYS = ['source_ref', 'statamcp.source_ref'];

const JSON_STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const KEY_AND_STRING = new RegExp(String.raw`(${JSON_STRING})(?:(\s*:\s*)(${JSON_STRING}))?`, 'g');

/** Applies one rule for text to everything that leaves the machine, and leaves out the values of some keys. */
export class Mask {
  readonly text: (text: string) => string;
  readonly #leftOutKeys: ReadonlySet<unknown>;

  constructor(text: (text: string) => string, leftOutKeys: readonly string[] = []) {
    this.text = text;
    this.#leftOutKeys = new Set([...GUESSABLE_KEYS, ...leftOutKeys]);
  }

  /** Masks every string in a JSON value, keys included. */
  value<T>(value: T): T {
    if (typeof value === 'string') return this.text(value) as T;
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item: unknown) => this.value(item)) as T;
    const entries = Object.entries(value).map(([key, item]) => [
      this.text(key),
      this.#leftOutKeys.has(key) ? LEFT_OUT : this.value(item),
    ]);
    return Object.fromEntries(entries) as T;
  }

  /** Masks a raw record string by string, so that its numbers and layout stay as they were written. */
  line(text: string): string {
    const record = parseJsonLine(text);
    // In a damaged line there is no telling where a string ends, and only strings can be left out in place.
    const isUnruly = ([key, item]: [string, unknown]): boolean =>
      this.#leftOutKeys.has(key) && item !== null && typeof item !== 'string';
    if (record === undefined || Object.entries(record ?? {}).some(isUnruly))
      return '[a damaged line, left out because it cannot be masked reliably]';
    return text.replace(KEY_AND_STRING, (_, first: string, colon?: string, second?: string) => {
      if (second === undefined) return this.#literal(first);
      return (
        this.#literal(first) +
        colon +
        (this.#leftOutKeys.has(parseJsonLine(first)) ? `"${LEFT_OUT}"` : this.#literal(second))
      );
    });
  }

  #literal(literal: string): string {
    const text = JSON.parse(literal) as string;
    const masked = this.text(text);
    return masked === text ? literal : JSON.stringify(masked);
  }
}
