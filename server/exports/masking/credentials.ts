import { definitionOf, MAY_HOLD_ONE, RULES, type Rule } from './credential-rules.ts';
import { findTokens, type Range } from './tokens.ts';

export const REMOVED = '[removed]';

const REFERENCE = /^(?:\$\{?(?:env:)?(\w+)\}?|`(\w+)'|%\w+%)[,)]*$/;
const NO_SECRET = /^(?:\[(?:rem|redacted\]).*|\*+|null|none|true|false|string|str|\$\(.*|)[,)}]*$/i;
const QUOTES = /^(?:\\"|`"|["'])/;
const MOST_MACROS = 20;

/** Where the text has credentials, in order and without overlaps. */
export function findCredentials(text: string): Range[] {
  const ranges = findTokens(text);
  if (!MAY_HOLD_ONE.test(text)) return merged(ranges);
  const macros = new Set<string>();
  const apply = ({ pattern, holds }: Rule): void => {
    for (const found of text.matchAll(pattern)) {
      const { range, quote } = unquoted(text, found.indices?.findLast(Boolean) as Range);
      const value = text.slice(...range);
      const [reference, global, local] = (quote !== "'" && REFERENCE.exec(value)) || [];
      if (holds?.({ name: found[1] ?? '', value, isQuoted: quote !== '', text, at: found.index }) === false) continue;
      if (reference) macros.add(global ?? local ?? '');
      else if (isSecret(value)) ranges.push(range);
    }
  };
  RULES.forEach(apply);
  [...macros].slice(0, MOST_MACROS).filter(Boolean).map(definitionOf).forEach(apply);
  return merged(ranges);
}

/** A quick look, which spares most text the rules. A URL's login counts too. */
export function mayHoldCredentials(text: string): boolean {
  return MAY_HOLD_ONE.test(text) || /lin_api_|npm_|ops_ey|shp\w\w_|SG\.|hooks\.slack/.test(text);
}

/** False for what stands in a credential's place and is none, such as the producer's own `[REDACTED]`. */
export function isSecret(value: string): boolean {
  return !NO_SECRET.test(value);
}

function unquoted(text: string, [start, end]: Range): { range: Range; quote: string } {
  const quote = QUOTES.exec(text.slice(start, start + 2))?.[0] ?? '';
  const closing = { '`"': `"'`, '\\"': '\\' }[quote] ?? quote;
  const isClosed = text.slice(start + quote.length, end).endsWith(closing);
  return { range: [start + quote.length, isClosed ? end - closing.length : end], quote };
}

function merged(ranges: Range[]): Range[] {
  const apart: [number, number][] = [];
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    const last = apart.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else apart.push([start, end]);
  }
  return apart;
}
