import { splitTerms, type Term, writeTerm } from './syntax.ts';

const selects = (key: string) => (term: Term) => term.key === key && !term.negated;

/** The values that the query asks for under a key. */
export function selectedValues(query: string, key: string): string[] {
  return splitTerms(query)
    .filter(selects(key))
    .flatMap((term) => term.values);
}

/** The query with these values in place of whatever it asked for under the key. The rest stays as it was typed. */
export function withValues(query: string, key: string, values: readonly string[]): string {
  const terms = splitTerms(query);
  const first = terms.find(selects(key));
  const written = values.length > 0 ? [writeTerm(key, ...values)] : [];
  const kept = terms.flatMap((term) => (term === first ? written : selects(key)(term) ? [] : [term.text]));
  return (first ? kept : [...kept, ...written]).join(' ');
}

export function isSelected(query: string, key: string, value: string): boolean {
  return selectedValues(query, key).some((selected) => selected.toLowerCase() === value.toLowerCase());
}

export function toggleValue(query: string, key: string, value: string): string {
  const selected = selectedValues(query, key);
  const others = selected.filter((other) => other.toLowerCase() !== value.toLowerCase());
  return withValues(query, key, others.length < selected.length ? others : [...selected, value]);
}

/** The query narrowed to runs that began at `from` or later, and before `until`. */
export function withPeriod(query: string, from: number, until: number): string {
  const spell = (time: number): string => new Date(time).toISOString().replace(/(?::00)?\.000Z$/, 'Z');
  return withValues(withValues(query, 'after', [spell(from)]), 'before', [spell(until)]);
}
