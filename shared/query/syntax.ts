import { LIMITS } from '../base/limits.ts';
import { message, shortened } from '../messages/message.ts';
import { BadQuery } from './field.ts';
import { halfWidth } from './values.ts';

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
/**
 * A key has two letters or more and no `//` after it, so `C:\data` and `https://host` are plain words.
 * Here and below, the full-width marks of a Chinese keyboard count as their narrow twins.
 */
const KEYED = /^([a-z_ａ-ｚ＿]{2,})[:：](?!\/\/)(.*)$/is;
const VALUE = /(?:"[^"]*"?|[^,，、"])+/g;

/** Splits a query into terms, however unfinished: the query bar reads what is still being typed. */
export function splitTerms(query: string): Term[] {
  return [...straightened(query).matchAll(TERM)].map(({ 0: text, index: start }) => {
    const negated = text.length > 1 && /^[-－]/.test(text);
    const body = negated ? text.slice(1) : text;
    const [, key, list] = KEYED.exec(body) ?? [];
    const values = list === undefined ? [body] : (list.match(VALUE) ?? []);
    return {
      negated,
      key: key === undefined ? null : halfWidth(key),
      values: values.map(unquote).filter(Boolean),
      text,
      start,
    };
  });
}

/** Word processors and some keyboards turn straight quotes into curly ones. Inside straight ones, they are text. */
function straightened(query: string): string {
  return query.replace(/"[^"]*"|([“”＂])/g, (quotation, curly?: string) => (curly ? '"' : quotation));
}

export function hasOpenQuote({ text }: Term): boolean {
  return text.split('"').length % 2 === 0;
}

export function parseTerms(query: string): Term[] {
  if (query.length > LIMITS.queryLength) {
    throw new BadQuery(message('query.too_long', { most: LIMITS.queryLength }));
  }
  const terms = splitTerms(query);
  const unclosed = terms.find(hasOpenQuote);
  if (unclosed) throw new BadQuery(message('query.open_quote', { term: shortened(unclosed.text) }));
  return terms;
}

/** Inside quotes, `""` stands for one quote. A backslash cannot be the escape, because Windows paths are full of them. */
function unquote(value: string): string {
  return value.replace(/"((?:[^"]|"")*)"?/g, (_, inner: string) => inner.replaceAll('""', '"'));
}

function writeValue(value: string): string {
  return /[\s,，、"“”＂]|^\/\//.test(value) ? `"${value.replaceAll('"', '""')}"` : value;
}

export function writeTerm(key: string, ...values: readonly string[]): string {
  return `${key}:${values.map(writeValue).join(',')}`;
}
