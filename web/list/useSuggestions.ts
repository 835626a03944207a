import { useQuery } from '@tanstack/react-query';
import { faultIn } from '../../shared/query/compile.ts';
import { type Completion, complete } from '../../shared/query/complete.ts';
import { selectedValues } from '../../shared/query/edit.ts';
import { splitTerms } from '../../shared/query/syntax.ts';
import { queries } from '../data/queries.ts';
import { useHeld } from '../ui/being-read.ts';
import { inOrderOf } from './steady-counts.ts';

/** Values are counted among the runs that the rest of the typed text finds, which may not be the query in effect. */
export function useSuggestions(draft: { text: string; caret: number } | null, keepsOrder: boolean): Completion[] {
  const { text, caret } = draft ?? { text: '', caret: 0 };
  const terms = splitTerms(text);
  const typed = terms.find((term) => term.start < caret && caret <= term.start + term.text.length);
  const key = typed?.key ?? '';
  const rest = terms.flatMap((term) => (term === typed ? [] : term.text)).join(' ');
  // Facets set aside a key's own filter, so under a second term of that key their counts would be too high.
  const canCount = key !== '' && faultIn(rest) === null && selectedValues(rest, key).length === 0;
  const { data, isPlaceholderData } = useQuery({ ...queries.facets(rest), enabled: canCount });
  const latest = (canCount && !isPlaceholderData && data?.facets[key]) || [];
  const counts = inOrderOf(useHeld(latest, keepsOrder), latest);
  return draft ? complete(text, caret, { [key]: counts }) : [];
}
