import { wordsOf } from './command.ts';
import { holdsMacro, type Macros } from './macros.ts';

const MOST_ROUNDS = 100;
const FOREACH = /^foreach (\w+) (?:in (.*?)|of (\w+) (.*?)) ?\{$/;
const FORVALUES = /^forv\w* (\w+) ?= ?(?:(-?\d+) ?(?:\/|\((\d+)\)) ?(-?\d+) ?\{$)?/;

export interface Rounds {
  readonly variable: string;
  /** A single null where the log does not show what the loop runs over. */
  readonly values: readonly (string | null)[];
}

/** `opening` has its macros filled in. */
export function roundsOf(opening: string, macros: Macros): Rounds {
  const [, counter, first, stride = '1', last] = FORVALUES.exec(opening) ?? [];
  if (counter !== undefined) {
    const length = Math.floor((Number(last) - Number(first)) / Number(stride)) + 1;
    const values =
      length <= MOST_ROUNDS ? Array.from({ length }, (_, at) => `${Number(first) + at * Number(stride)}`) : [null];
    return { variable: counter, values };
  }
  const [, variable = '', listed, kind = '', named = ''] = FOREACH.exec(opening) ?? [];
  const list = listed ?? listNamed(kind, named, macros);
  const words = list === null || holdsMacro(list) ? null : wordsOf(list);
  return { variable, values: words === null || words.length > MOST_ROUNDS ? [null] : words };
}

function listNamed(kind: string, named: string, macros: Macros): string | null {
  if (kind.startsWith('loc')) return macros.expand(`\`${named}'`);
  if (kind.startsWith('glo')) return macros.expand(`$${named}`);
  if (kind === 'any') return named;
  if (kind.startsWith('num')) return /^[\d ]+$/.test(named) ? named : null;
  return kind.startsWith('var') && !/[*?~-]|\b_all\b/.test(named) ? named : null;
}

/** The index of the brace that closes the block opened at `start`, or the length if it is missing. */
export function closingBrace(lines: readonly string[], start: number): number {
  let open = 1;
  for (let at = start + 1; at < lines.length; at++) {
    const line = lines[at] as string;
    if (line.startsWith('}') && --open === 0) return at;
    if (line.endsWith('{')) open++;
  }
  return lines.length;
}
