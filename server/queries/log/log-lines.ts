import type { RawLine } from '../../../shared/stata/log-lines.ts';
import { chunksOf, type OpenFile } from '../../system/folder.ts';
import { NEWLINE } from '../../tail/line-cursor.ts';

/** Counting the lines before a place means reading them all, so past this they go unnumbered. */
const COUNTED_BYTES = 64 * 1024 * 1024;

/** Cuts bytes that stand at `offset` in a log into lines, the first of which has the number `firstLine`. */
export function cutLines(bytes: Buffer, offset: number, firstLine: number | null, decoder: TextDecoder): RawLine[] {
  // No offered encoding uses the newline byte inside a character, so the text splits where the bytes do.
  const texts = decoder.decode(bytes).split('\n');
  if (texts.at(-1) === '') texts.pop();
  let start = 0;
  return texts.map((text, index) => {
    const line = {
      text: text.endsWith('\r') ? text.slice(0, -1) : text,
      offset: offset + start,
      line: firstLine && firstLine + index,
    };
    start = bytes.indexOf(NEWLINE, start) + 1;
    return line;
  });
}

/** The whole lines within a range of the file. A line that fills the range is cut to it. */
export function wholeLinesIn(file: OpenFile, from: number, until: number): { bytes: Buffer; start: number } {
  const lookBehind = from > 0 ? 1 : 0;
  const bytes = file.read(from - lookBehind, until - from + lookBehind);
  const firstBreak = bytes.indexOf(NEWLINE) + 1;
  const begin = lookBehind === 0 ? 0 : firstBreak > 0 && firstBreak < bytes.length ? firstBreak : 1;
  const lastBreak = bytes.lastIndexOf(NEWLINE) + 1;
  const end = until < file.size && lastBreak > begin ? lastBreak : bytes.length;
  return { bytes: bytes.subarray(begin, end), start: from - lookBehind + begin };
}

export function lineNumberAt(file: OpenFile, offset: number): number | null {
  if (offset > COUNTED_BYTES) return null;
  let line = 1;
  for (const chunk of chunksOf(file, offset)) {
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) line++;
  }
  return line;
}
