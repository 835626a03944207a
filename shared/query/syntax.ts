import { LIMITS } from '../base/limits.ts';
import { Refusal } from '../messages/refusal.ts';
import { formatCount, quoted } from '../text/format.ts';

/** `-key:a,b`, or a bare word or phrase, whose key is null. */
export interface Term {
  readonly negated: boolean;
  readonly key: string | null;
  readonly values: readonly string[];
  /** The term as it was typed, and where. */
  readonly text: string;
  readonly start: number;
}

const TERM = /(?:"[^"]*"?|[^\s"])+/g;
/** A key has two letters or more and no `//` after it, so `C:\data` and `https://host` are plain words. */
const KEYED = /^([a-z_]{2,}):(?!\/\/)(.*)$/is;
const VALUE = /(?:"[^"]*"?|[^,"])+/g;

/** Splits a query into terms, however unfinished: the query bar reads what is still being typed. */
export function splitTerms(query: string): Term[] {
  return [...straightened(query).matchAll(TERM)].map(({ 0: text, index: start }) => {
    const negated = text.length > 1 && text.startsWith('-');
    const body = negated ? text.slice(1) : text;
    const [, key, list] = KEYED.exec(body) ?? [];
    const values = list === undefined ? [body] : (list.match(VALUE) ?? []);
    return { negated, key: key?.toLowerCase() ?? null, values: values.map(unquote).filter(Boolean), text, start };
  });
}

/** Word processors and some keyboards turn straight quotes into curly ones. Inside straight ones, they are text. */
function straightened(query: string): string {
  return query.replace(/"[^"]*"|([“”])/g, (quotation, curly?: string) => (curly ? '"' : quotation));
}

export function hasOpenQuote({ text }: Term): boolean {
  return text.split('"').length % 2 === 0;
}

export function parseTerms(query: string): Term[] {
  if (query.length > LIMITS.queryLength) {
    throw new Refusal('usage', `A query can have ${formatCount(LIMITS.queryLength)} characters at most.`);
  }
  const terms = splitTerms(query);
  const unclosed = terms.find(hasOpenQuote);
  if (unclosed) throw new Refusal('usage', `The quote in ${quoted(unclosed.text)} is not closed. Add the closing ".`);
  return terms;
}

/** Inside quotes, `""` stands for one quote. A backslash cannot be the escape, because Windows paths are full of them. */
function unquote(value: string): string {
  return value.replace(/"((?:[^"]|"")*)"?/g, (_, inner: string) => inner.replaceAll('""', '"'));
}

export function writeValue(value: string): string {
  return /[\s,"“”]|^\/\//.test(value) ? `"${value.replaceAll('"', '""')}"` : value;
}

export function writeTerm(key: string, ...values: readonly string[]): string {
  return `${key}:${values.map(writeValue).join(',')}`;
}
