import type { Count } from '../api/insight.ts';
import { isKey, KEYS, type KeyHelp } from './keys.ts';
import { splitTerms, writeTerm } from './syntax.ts';

export interface Completion {
  readonly label: string;
  readonly detail: string;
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
  const offer = (label: string, detail: string, text: string): Completion => ({
    label,
    detail,
    query: before + text + (text.endsWith(' ') ? after.trimStart() : after.replace(/^(?=\S)/, ' ')),
    caret: before.length + text.length,
  });

  if (!term?.key) {
    const typed = term?.text.slice(Number(term.negated)).toLowerCase() ?? '';
    const keys = Object.entries(KEYS).filter(([key]) => key.startsWith(typed));
    return [
      ...keys.map(([key, { about }]) => offer(`${key}:`, about, `${key}:`)),
      ...termsWithValue(typed).map(([text, about]) => offer(text, about, `${text} `)),
    ].slice(0, MOST_OFFERED);
  }

  const { key } = term;
  if (!isKey(key)) return [];
  const chosen = /[:,]$/.test(term.text) ? term.values : term.values.slice(0, -1);
  const typed = term.values[chosen.length]?.toLowerCase() ?? '';
  const written = new Set(term.values.map((value) => value.toLowerCase()));
  const { values, examples }: KeyHelp = KEYS[key];
  const counts = new Map(known[key]?.map(({ value, count }) => [value, count]));
  return [...(values ?? examples ?? counts.keys())]
    .filter((value) => value.toLowerCase().includes(typed) && !written.has(value.toLowerCase()))
    .slice(0, MOST_OFFERED)
    .map((value) =>
      offer(value, counts.get(value)?.toLocaleString('en-US') ?? '', `${writeTerm(key, ...chosen, value)} `),
    );
}

/** Someone who types "blocked" or "111" most likely means a filter. */
function termsWithValue(typed: string): [term: string, about: string][] {
  if (/^\d{1,5}$/.test(typed)) return [[`rc:${typed}`, KEYS.rc.about]];
  if (typed.length < 4) return [];
  return (['is', 'status', 'outcome'] as const).flatMap((key) =>
    KEYS[key].values
      .filter((value) => value.includes(typed))
      .map((value): [string, string] => [`${key}:${value}`, KEYS[key].about]),
  );
}
