import type { LogMatches } from '../../../shared/api/stata.ts';
import { classifyLines } from '../../../shared/stata/log-lines.ts';
import { hitsIn, wrappedPattern } from '../../../shared/text/wrapped-search.ts';
import { CHUNK_BYTES, type OpenFile } from '../../system/folder.ts';
import { cutLines, wholeLinesIn } from './log-lines.ts';
import type { LogOptions } from './log-pages.ts';

const SEARCHED_BYTES = 32 * CHUNK_BYTES;
/** Room for the rest of a match that begins at the end of a chunk. */
const OVERLAP_BYTES = 16 * 1024;
const MOST_MATCHES = 1000;

/** Searches a bounded stretch of the log, so that no request holds up the others for long. */
export function searchLog(file: OpenFile, text: string, from: number, { smcl, encoding }: LogOptions): LogMatches {
  const [pattern, decoder] = [wrappedPattern(text), new TextDecoder(encoding)];
  const offsets: number[] = [];
  const until = Math.min(file.size, from + (smcl ? SEARCHED_BYTES / 16 : SEARCHED_BYTES));
  let end = from;
  while (end < until) {
    const { bytes, start } = wholeLinesIn(file, end, end + CHUNK_BYTES);
    if (bytes.length === 0) break;
    end = start + bytes.length;
    const stretch = Buffer.concat([bytes, file.read(end, OVERLAP_BYTES)]);
    // Markup can split a phrase, so an SMCL log is searched as it is shown.
    if (!smcl && decoder.decode(stretch).search(pattern) < 0) continue;
    const raw = cutLines(stretch, start, null, decoder);
    const lines = smcl ? classifyLines(raw, true) : raw;
    const texts = lines.map((line) => line.text);
    for (const { index, begins } of hitsIn(texts, pattern)) {
      const offset = lines[index]?.offset ?? end;
      if (!begins || offset >= end || offset === offsets.at(-1)) continue;
      if (offsets.length === MOST_MATCHES) return { offsets, next: offset };
      offsets.push(offset);
    }
  }
  return { offsets, next: end >= until && end < file.size ? end : null };
}
