import type { LogPage } from '../../../shared/api/stata.ts';
import { message } from '../../../shared/messages/message.ts';
import { Refusal } from '../../../shared/messages/refusal.ts';
import type { Encoding } from '../../../shared/stata/encodings.ts';
import { errorLinesIn } from '../../../shared/stata/log/error-lines.ts';
import { isBinary } from '../../../shared/stata/log/heading.ts';
import type { LogReading } from '../../../shared/stata/log/log-reading.ts';
import { readSteps } from '../../../shared/stata/log/step-reader.ts';
import { classifyLines, type LogLine } from '../../../shared/stata/log-lines.ts';
import type { OpenFile } from '../../system/folder.ts';
import { cutLines, lineNumberAt, wholeLinesIn } from './log-lines.ts';

const PAGE_BYTES = 64 * 1024;
const SERVERS_LINES_BYTES = 16 * 1024;

export interface LogOptions {
  readonly smcl: boolean;
  readonly encoding: Encoding;
}

export interface PageOptions extends LogOptions {
  /** Where Stata stopped, or null if it did not. Left out, the stop is looked for on the page itself. */
  readonly stop?: number | null | undefined;
  /** In a log that a do-file appends to, where this run's part begins. */
  readonly begins?: number | undefined;
  /** The hash of the code that the server's lines call. */
  readonly call?: string | null;
}

/** Where a page lies. With none of these it opens at the stop, or else at the start. */
export interface PagePlace {
  readonly from?: number | undefined;
  readonly before?: number | undefined;
  readonly around?: number | undefined;
}

export function readLogPage(file: OpenFile, place: PagePlace, options: PageOptions): Omit<LogPage, 'file'> {
  if (isBinary(file.read(0, PAGE_BYTES))) throw new Refusal('absent', message('log.notText'));
  const { from, before, around = options.stop ?? undefined } = place;
  if (from !== undefined) return pageOf(file, from, from + PAGE_BYTES, options);
  if (before !== undefined) return pageOf(file, Math.min(before, file.size) - PAGE_BYTES, before, options);
  if (around !== undefined) {
    const start = Math.max(0, Math.min(around - PAGE_BYTES / 2, file.size - PAGE_BYTES));
    return pageOf(file, start, start + PAGE_BYTES, options);
  }
  const { stop, begins = 0 } = options;
  if (stop === null) return pageOf(file, begins, begins + PAGE_BYTES, options);
  // Once a do-file has stopped, Stata only closes its logs, so a stop is on the last page.
  const last = pageOf(file, file.size - PAGE_BYTES, file.size, options);
  return last.stop_offset !== null || last.start === 0 ? last : pageOf(file, 0, PAGE_BYTES, options);
}

function pageOf(
  file: OpenFile,
  from: number,
  until: number,
  { smcl, encoding, stop, call }: PageOptions,
): Omit<LogPage, 'file'> {
  const within = (offset: number): number => Math.max(0, Math.min(offset, file.size));
  const { bytes, start } = wholeLinesIn(file, within(from), within(until));
  const lines = classifyLines(cutLines(bytes, start, lineNumberAt(file, start), new TextDecoder(encoding)), smcl);
  const { offsets: errors, stopOffset } = errorLinesIn(lines);
  return {
    bytes: file.size,
    start,
    end: start + bytes.length,
    stop_offset: stop === undefined ? stopOffset : (lines.find(({ offset }) => offset === stop)?.offset ?? null),
    own_start:
      start === 0 && call ? afterCall(lines, readSteps(bytes.subarray(0, SERVERS_LINES_BYTES), { smcl, call })) : null,
    encoding,
    lines: lines.map((line) => (errors.has(line.offset) ? { ...line, kind: 'error' } : line)),
  };
}

/** The server's lines end with its call of the saved code, which Stata wraps. */
function afterCall(lines: readonly LogLine[], { start }: LogReading): number | null {
  const own = start && lines.find(({ offset, text }) => offset > start.offset && text !== '' && !text.startsWith('> '));
  return own?.offset ?? null;
}
