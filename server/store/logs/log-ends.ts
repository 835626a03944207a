import { classifyLines, type LogLine } from '../../../shared/stata/log-lines.ts';
import { LogReader, type LogReading } from '../../../shared/stata/log-reader.ts';
import type { OpenFile } from '../../system/folder.ts';
import { cutLines, wholeLinesIn } from './log-lines.ts';

/** The head names the code that ran, and the tail shows how it ended. */
const HEAD_BYTES = 16 * 1024;
const TAIL_BYTES = 64 * 1024;
const utf8 = new TextDecoder();

export interface LogEnds {
  readonly size: number;
  readonly modifiedAt: number;
  /** Null when the file is not text. */
  readonly reading: LogReading | null;
  readonly tail: readonly LogLine[];
}

/** Reads what a text log shows from its two ends, whatever its size. */
export function readLogEnds(file: OpenFile): LogEnds {
  const { size, modifiedAt } = file;
  const isShort = size <= HEAD_BYTES + TAIL_BYTES;
  const head = wholeLinesIn(file, 0, isShort ? size : HEAD_BYTES);
  if (isBinary(head.bytes)) return { size, modifiedAt, reading: null, tail: [] };

  let tail = classifyLines(cutLines(head.bytes, 0, 1, utf8), false);
  const reader = new LogReader().read(tail);
  if (!isShort) {
    const { bytes, start } = wholeLinesIn(file, size - TAIL_BYTES, size);
    tail = classifyLines(cutLines(bytes, start, null, utf8), false);
    reader.skip().read(tail);
  }
  return { size, modifiedAt, reading: reader.finish(), tail };
}

/** Stata's own first lines never hold a zero byte, though a value that it lists later may. */
export function isBinary(bytes: Buffer): boolean {
  return bytes.subarray(0, 256).includes(0);
}
