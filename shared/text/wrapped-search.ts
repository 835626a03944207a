import { textPattern } from './search.ts';

/** Stata breaks a long line anywhere, even within a word, and goes on after `> `. */
const WRAP = String.raw`(?:\r?\n {0,8}> )?`;
/** Its messages break between words instead, and go on indented. */
const SPACE = String.raw`(?: | ?\r?\n {4}(?![ >]))`;
const WRAP_MARK = /^ *(?:> )?/;

/** Finds a text in a log, wherever Stata has wrapped it. */
export function wrappedPattern(text: string): RegExp {
  const pieces = [...text].map((character, at) =>
    character === ' ' && at > 0 ? SPACE : textPattern(character).source,
  );
  return new RegExp(pieces.join(WRAP), 'gi');
}

/** The part of a match that lies on one line. */
export interface Hit {
  readonly index: number;
  readonly from: number;
  readonly to: number;
  /** False where it goes on from the line before. */
  readonly begins: boolean;
}

export function* hitsIn(lines: readonly string[], pattern: RegExp): Generator<Hit> {
  let [index, lineStart] = [0, 0];
  for (const match of lines.join('\n').matchAll(pattern)) {
    while (lineStart + (lines[index] ?? '').length < match.index) lineStart += (lines[index++] ?? '').length + 1;
    const [first = '', ...rest] = match[0].split('\n');
    const from = match.index - lineStart;
    yield { index, from, to: from + first.length, begins: true };
    for (const [below, piece] of rest.entries())
      yield { index: index + below + 1, from: WRAP_MARK.exec(piece)?.[0].length ?? 0, to: piece.length, begins: false };
  }
}
