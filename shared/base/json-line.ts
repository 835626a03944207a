import { isObject, type JsonObject } from './json.ts';

/** Every record on a line points at the whole line, so showing many of them would cost their number squared. */
const MOST_SALVAGED = 16;

const STRING_OR_NON_FINITE = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?Infinity|NaN/g;

/** Python writes NaN and Infinity bare, which JSON forbids. Quoted, they keep their spelling and the line parses. */
function quoteNonFinite(text: string): string {
  return text.replace(STRING_OR_NON_FINITE, (token) => (token.startsWith('"') ? token : `"${token}"`));
}

/** The value of a line of the producers' JSON, or undefined when it is not JSON. */
export function parseJsonLine(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    try {
      return /NaN|Infinity/.test(text) ? JSON.parse(quoteNonFinite(text)) : undefined;
    } catch {
      return undefined;
    }
  }
}

export function isWholeRecord(text: string): boolean {
  return text.endsWith('}') && isObject(parseJsonLine(text));
}

/**
 * The whole records in a line that is not JSON. When a writer dies mid-line, the next record is appended straight
 * onto the piece it left; and if all that was lost was the newline, that piece is whole too.
 */
export function salvageRecords(text: string, recordKey: string): { text: string; fields: JsonObject }[] {
  const records: { text: string; fields: JsonObject }[] = [];
  for (let rest = text; rest !== '' && records.length < MOST_SALVAGED; ) {
    const start = startOfLastObject(rest);
    const fields = start < 0 ? undefined : parseJsonLine(rest.slice(start));
    if (!isObject(fields) || !(recordKey in fields)) break;
    records.push({ text: rest.slice(start), fields });
    rest = rest.slice(0, start).trimEnd();
  }
  return records.reverse();
}

/** Walks back from the end, because a torn piece in front may stop inside a string. */
function startOfLastObject(text: string): number {
  if (!text.endsWith('}')) return -1;
  let depth = 0;
  let inString = false;
  for (let index = text.length - 1; index >= 0; index--) {
    const character = text[index];
    if (character === '"' && !isEscaped(text, index)) inString = !inString;
    else if (!inString && character === '}') depth++;
    else if (!inString && character === '{' && --depth === 0) return index;
  }
  return -1;
}

function isEscaped(text: string, index: number): boolean {
  let backslashes = 0;
  while (text[index - 1 - backslashes] === '\\') backslashes++;
  return backslashes % 2 === 1;
}

/** The run that a line names, when the line is too damaged to parse. */
export function mentionedRunId(text: string): string | null {
  return /run_id":\s*"([^"\\]{1,200})"/.exec(text)?.[1] ?? null;
}
