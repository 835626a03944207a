import { pathValue } from './path-field.ts';
import { hasOpenQuote, splitTerms, type Term, writeTerm } from './syntax.ts';

const selects =
  (key: string) =>
  (term: Term): boolean =>
    term.key === key && !term.negated;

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
  const kept = terms.flatMap((term) => (term === first ? written : selects(key)(term) ? [] : [closed(term)]));
  return (first ? kept : [...kept, ...written]).join(' ');
}

/** A quote that is still being typed would swallow whatever is added after it. */
function closed(term: Term): string {
  return hasOpenQuote(term) ? `${term.text}"` : term.text;
}

export function isSelected(query: string, key: string, value: string): boolean {
  return selectedValues(query, key).some((selected) => selected.toLowerCase() === value.toLowerCase());
}

/** Whether the query selects this value, or none under its key. */
export function admits(query: string, key: string, value: string): boolean {
  return selectedValues(query, key).length === 0 || isSelected(query, key, value);
}

export function toggleValue(query: string, key: string, value: string): string {
  const selected = selectedValues(query, key);
  const others = selected.filter((other) => other.toLowerCase() !== value.toLowerCase());
  if (others.length < selected.length) return withValues(query, key, others);
  return withValues(withoutExclusion(query, key, value), key, [...selected, value]);
}

/** Asking for a value that the query also rules out would find nothing. */
function withoutExclusion(query: string, key: string, value: string): string {
  const kept = splitTerms(query).flatMap((term) => {
    const others = term.values.filter((other) => other.toLowerCase() !== value.toLowerCase());
    if (term.key !== key || !term.negated || others.length === term.values.length) return term.text;
    return others.length > 0 ? `-${writeTerm(key, ...others)}` : [];
  });
  return kept.join(' ');
}

export function fileTerm(path: string): string {
  return writeTerm('file', pathValue(path));
}
