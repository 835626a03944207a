import { LosslessNumber, parse, stringify } from 'lossless-json';
import { getOrAdd } from '../../../shared/base/collections.ts';
import { asObject, limitDepth } from '../../../shared/base/json.ts';
import { parseJsonLine } from '../../../shared/base/json-line.ts';
import { namesCredential } from './credential-rules.ts';
import { findCredentials, isSecret, REMOVED } from './credentials.ts';
import type { Range } from './tokens.ts';
import { cleanUrls } from './urls.ts';

export const LEFT_OUT = '[left out]';
/** A short hash of a path or URL as it was given, login included. A guess at the original can be tested against it. */
const GUESSABLE_KEYS = ['source_ref', 'statamcp.source_ref'];
const CREDENTIAL_KEY =
  /^(?:(?:proxy-)?authorization|(?:set-)?cookie|pwd|pass|(?:x-[\w-]+-)?(?:token|secret|key(?<=-key)))$/i;
const EXACT_LENGTH = 4000;
const KNOWN_LENGTH = 500;
const MOST_KNOWN = 20_000;

/** Takes credentials out of the free text that goes into one export, and counts them. */
export class Mask {
  readonly #maskPaths: (text: string) => string;
  readonly #leftOutKeys: ReadonlySet<string>;
  readonly #removed = new Set<string>();
  /** The same few names and paths come up in every run. */
  readonly #known = new Map<string, string>();

  constructor(maskPaths: (text: string) => string = (text) => text, leftOutKeys: readonly string[] = []) {
    this.#maskPaths = maskPaths;
    this.#leftOutKeys = new Set([...GUESSABLE_KEYS, ...leftOutKeys]);
  }

  /** How many different credentials it has removed so far. */
  get credentials(): number {
    return this.#removed.size;
  }

  /** The masked text has the same lines as the original. */
  readonly text = (text: string): string => {
    const mask = (): string => this.#without(text, findCredentials(text));
    if (this.#known.size > MOST_KNOWN) this.#known.clear();
    return text.length > KNOWN_LENGTH ? mask() : getOrAdd(this.#known, text, mask);
  };

  /** Masks every string in a JSON value, keys included. */
  value<T>(value: T): T {
    if (typeof value === 'string') return this.text(value) as T;
    if (Array.isArray(value))
      return (
        value.every((item) => typeof item === 'string') ? this.#words(value) : value.map((item) => this.value(item))
      ) as T;
    if (typeof value !== 'object' || value === null || value instanceof LosslessNumber) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [this.text(key), this.#field(key, item)]),
    ) as T;
  }

  /** A raw record, masked. Null for a damaged line, in which there is no telling where a string ends. */
  line(text: string): string | null {
    const record = asObject(withExactNumbers(text) ?? limitDepth(parseJsonLine(text)));
    return record && (stringify(this.value(record)) ?? null);
  }

  #field(key: string, item: unknown): unknown {
    if (item === null) return null;
    if (this.#leftOutKeys.has(key)) return LEFT_OUT;
    const text = typeof item === 'object' && !(item instanceof LosslessNumber) ? '' : String(item);
    if (!isSecret(text) || !(CREDENTIAL_KEY.test(key) || namesCredential(key, text))) return this.value(item);
    this.#removed.add(text);
    return REMOVED;
  }

  /** A command can be given as a list, with an option in one item and its password in the next. */
  #words(words: readonly string[]): string[] {
    const spelt = words.map((word) => (/\s/.test(word) ? `"${word}"` : word));
    const ranges = findCredentials(spelt.join(' '));
    let [next, first] = [0, 0];
    return words.map((word, index) => {
      const start = next + (spelt[index] === word ? 0 : 1);
      next += (spelt[index] as string).length + 1;
      const inside: Range[] = [];
      while ((ranges[first]?.[1] ?? Infinity) <= start) first++;
      for (let at = first, range = ranges[at]; range && range[0] < start + word.length; range = ranges[++at])
        inside.push([Math.max(0, range[0] - start), range[1] - start]);
      return this.text(this.#without(word, inside));
    });
  }

  #without(text: string, credentials: readonly Range[]): string {
    let [kept, done] = ['', 0];
    for (const [start, end] of credentials) {
      const credential = text.slice(start, end);
      this.#removed.add(credential);
      kept += text.slice(done, start) + REMOVED + credential.replace(/[^\n]+/g, '');
      done = end;
    }
    const count = (password: string): unknown => isSecret(password) && this.#removed.add(password);
    return this.#maskPaths(cleanUrls(kept + text.slice(done), count));
  }
}

/** Nanosecond times have more digits than `JSON.parse` keeps. Only short lines have them, and this parser is slow. */
function withExactNumbers(text: string): unknown {
  try {
    return text.length < EXACT_LENGTH ? parse(text) : undefined;
  } catch {
    return undefined;
  }
}
