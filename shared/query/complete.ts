import type { Count } from '../api/insight.ts';
import { getOrAdd } from '../base/collections.ts';
import type { Message } from '../messages/message.ts';
import { message } from '../messages/message.ts';
import { FIELDS, isKey } from './fields.ts';
import { splitTerms, writeTerm } from './syntax.ts';

export interface Completion {
  readonly label: string;
  /** What a key is for, or how many runs have a value. */
  readonly detail: Message | null;
  /** The whole query once this is chosen, and where the caret then stands. */
  readonly query: string;
  readonly caret: number;
}

const MOST_OFFERED = 12;

/** What could be typed at the caret: a key, or a value for the key already there. */
export function complete(query: string, caret: number, known: Record<string, readonly Count[]>): Completion[] {
  const term = splitTerms(query).find(({ start, text }) => start < caret && caret <= start + text.length);
  const before = query.slice(0, term?.start ?? caret) + (term?.negated ? '-' : '');
  const after = query.slice(term ? term.start + term.text.length : caret);
  const offer = (label: string, detail: Message | null, text: string): Completion => ({
    label,
    detail,
    query: before + text + (text.endsWith(' ') ? after.trimStart() : after.replace(/^(?=\S)/, ' ')),
    caret: before.length + text.length,
  });

  if (!term?.key) {
    const typed = term?.text.slice(Number(term.negated)).toLowerCase() ?? '';
    const keys = Object.entries(FIELDS).filter(([key]) => key.startsWith(typed));
    return [
      ...keys.map(([key, { about }]) => offer(`${key}:`, message(about), `${key}:`)),
      ...termsWithValue(typed).map(([text, about]) => offer(text, about, `${text} `)),
    ].slice(0, MOST_OFFERED);
  }

  const { key } = term;
  if (!isKey(key)) return [];
  const chosen = /[:,：，、]$/.test(term.text) ? term.values : term.values.slice(0, -1);
  const typed = term.values[chosen.length]?.toLowerCase() ?? '';
  const written = new Set(term.values.map((value) => value.toLowerCase()));
  const { choices, examples } = FIELDS[key];
  const counts = new Map(known[key]?.map(({ value, count }) => [value, count]));
  // A count is that of the runs which the value alone would find.
  const countOf = (value: string): Message | null => {
    const count = term.negated || chosen.length > 0 ? undefined : counts.get(value);
    return count === undefined ? null : message('query.count', { count });
  };
  return [...(choices ?? examples ?? counts.keys())]
    .filter((value) => value.toLowerCase().includes(typed) && !written.has(value.toLowerCase()))
    .slice(0, MOST_OFFERED)
    .map((value) => offer(value, countOf(value), `${writeTerm(key, ...chosen, value)} `));
}

/** Someone who types "blocked" or "111" most likely means a filter. */
function termsWithValue(typed: string): [term: string, about: Message][] {
  if (/^\d{1,6}$/.test(typed)) return [[`rc:${typed}`, message(FIELDS.rc.about)]];
  if (typed.length < 4) return [];
  // The result comes first: `status:failed` would leave out the failures that were recorded as completed.
  const offered = new Map<string, [string, Message]>();
  for (const key of ['is', 'result', 'outcome', 'status'] as const) {
    for (const value of FIELDS[key].choices?.filter((choice) => choice.includes(typed)) ?? [])
      getOrAdd(offered, value, () => [`${key}:${value}`, message(FIELDS[key].about)]);
  }
  return [...offered.values()];
}
