import type { LogLine } from '../log-lines.ts';
import { causeIn, END_OF_DO_FILE, readReturn } from './error-message.ts';

const LOOKS_BACK = 64;

export interface ErrorLines {
  /** The offsets of the return codes, and of the messages above them. */
  readonly offsets: ReadonlySet<number>;
  /** The return code that the last "end of do-file" repeats, where it was first printed. */
  readonly stopOffset: number | null;
}

/** Finds the errors on one page of a log, without the steps that lead up to it. */
export function errorLinesIn(lines: readonly LogLine[]): ErrorLines {
  const offsets = new Set<number>();
  let latest: { code: number; offset: number } | null = null;
  let stopOffset: number | null = null;
  for (const [index, { text, kind, offset }] of lines.entries()) {
    const code = readReturn(text)?.code ?? null;
    if (code !== null && code !== (latest as { code: number } | null)?.code) {
      const before = lines.slice(Math.max(0, index - LOOKS_BACK), index);
      const output = before.slice(before.findLastIndex((line) => line.kind === 'command') + 1);
      const cause = causeIn(
        output.map((line) => ({
          ...line,
          line: 0,
          text: line.text.replace(/^> /, '  '),
          isRed: line.kind === 'error',
        })),
        null,
        code,
      );
      for (const line of cause) offsets.add(line.offset);
      latest = { code, offset };
    }
    if (code !== null) offsets.add(offset);
    else if (text === END_OF_DO_FILE) stopOffset = latest?.offset ?? null;
    else if (kind === 'command' && lines[index - 1]?.text === '') latest = null;
  }
  return { offsets, stopOffset };
}
