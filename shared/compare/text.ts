import { diffArrays, structuredPatch } from 'diff';
import { withPlainBreaks } from '../text/format.ts';

/** A stretch of text, and whether the other version lacks it. */
export type Piece = readonly [text: string, isChanged: boolean];

export interface DiffLine {
  readonly sign: '+' | '-' | ' ';
  /** Its number in each version. */
  readonly before: number | null;
  readonly after: number | null;
  readonly pieces: readonly Piece[];
}

/** Past this many changed words, marking them helps nobody. */
const MOST_WORD_EDITS = 200;
/** A rewrite that keeps less than this share of its text is shown as new lines. */
const LEAST_KEPT = 0.3;

/** One text that holds both versions. `i.region` and `0.05` are one word each. */
export function wordChanges(before: string, after: string): [text: string, kind: 'kept' | 'added' | 'removed'][] {
  const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}_.]+|[^\S\n]+|./gsu) ?? [];
  const changes = diffArrays(wordsOf(before), wordsOf(after), { maxEditLength: MOST_WORD_EDITS });
  if (!changes)
    return [
      [before, 'removed'],
      [after, 'added'],
    ];
  return changes.map(({ value, added, removed }) => [value.join(''), added ? 'added' : removed ? 'removed' : 'kept']);
}

/** Both texts, with the words that differ marked. */
export function changedWords(before: string, after: string): { before: Piece[]; after: Piece[] } {
  const changes = wordChanges(before, after);
  const side = (lacks: 'added' | 'removed'): Piece[] =>
    changes.filter(([, kind]) => kind !== lacks).flatMap(([text, kind]) => withPlainEdges(text, kind !== 'kept'));
  return { before: side('added'), after: side('removed') };
}

/** The space around a changed word is not marked with it. */
export function withPlainEdges(text: string, isChanged: boolean): Piece[] {
  const word = text.trim();
  if (!isChanged || word === '') return [[text, isChanged]];
  const start = text.indexOf(word);
  const pieces: Piece[] = [
    [text.slice(0, start), false],
    [word, true],
    [text.slice(start + word.length), false],
  ];
  return pieces.filter(([piece]) => piece !== '');
}

/** The changed lines in groups, each with some unchanged lines around it. Null when that takes more than `atMostMs`. */
export function changedLines(before: string, after: string, atMostMs: number): DiffLine[][] | null {
  const whole = (text: string): string => withPlainBreaks(text).replace(/(?<=[^\n])$/, '\n');
  const patch = structuredPatch('', '', whole(before), whole(after), '', '', { context: 3, timeout: atMostMs });
  if (!patch) return null;
  return patch.hunks.map(({ oldStart, newStart, lines }) => {
    const pieces = markedLines(lines);
    let [was, is] = [oldStart, newStart];
    return lines.map((line, index) => {
      const sign = line.charAt(0) as DiffLine['sign'];
      return {
        sign,
        before: sign === '+' ? null : was++,
        after: sign === '-' ? null : is++,
        pieces: pieces[index] ?? [],
      };
    });
  });
}

/** Words are compared within each run of removed lines and the added lines that follow it. */
function markedLines(lines: readonly string[]): Piece[][] {
  const texts = lines.map((line) => line.slice(1));
  const marked = texts.map((text): Piece[] => [[text, false]]);
  const signs = lines.map((line) => line.charAt(0)).join('');
  for (const { index, 0: run } of signs.matchAll(/-+\+*/g)) {
    if (!run.endsWith('+')) continue;
    const middle = index + run.indexOf('+');
    const [removed, added] = [
      texts.slice(index, middle).join('\n'),
      texts.slice(middle, index + run.length).join('\n'),
    ];
    const { before, after } = changedWords(removed, added);
    const kept = before.reduce((sum, [text, isChanged]) => sum + (isChanged ? 0 : text.trim().length), 0);
    if (kept < LEAST_KEPT * Math.min(removed.length, added.length)) continue;
    for (const [at, pieces] of [...cutAtBreaks(before), ...cutAtBreaks(after)].entries()) marked[index + at] = pieces;
  }
  return marked;
}

function cutAtBreaks(pieces: readonly Piece[]): Piece[][] {
  const lines: Piece[][] = [[]];
  for (const [text, isChanged] of pieces)
    for (const [index, part] of text.split('\n').entries()) {
      if (index > 0) lines.push([]);
      if (part !== '') lines.at(-1)?.push([part, isChanged]);
    }
  return lines;
}
