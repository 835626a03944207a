import type { Stats } from 'node:fs';
import { isWholeRecord } from '../../shared/base/json-line.ts';
import { SECOND } from '../../shared/base/time.ts';
import { message } from '../../shared/messages/message.ts';
import type { Stream } from '../../shared/model/format.ts';
import { type Issue, issue } from '../../shared/model/issue.ts';
import type { OpenFile } from '../system/folder.ts';
import { sha256 } from '../system/sha256.ts';
import { LineCursor } from './line-cursor.ts';

const IDENTIFYING_BYTES = 16 * 1024;

/** A file that has not changed for this long is at rest: no write to it is in progress. */
export const REST = SECOND;

const OLD_MAC_LINES = issue('file_unreadable', message('issue.file.bare_returns'));
const NOT_UTF8 = issue('file_unreadable', message('issue.file.utf16'));

/** One evidence file, followed under whatever name it has now. */
export class TailedFile {
  name: string;
  readonly stream: Stream;
  readonly cursor: LineCursor;
  size = 0;
  /** When it last changed, as far as can be told. */
  restingSince = 0;
  /** Why it cannot be read. */
  issue: Issue | null = null;
  /** It was rotated away, so positions in it lead nowhere. */
  gone = false;
  /** How it looked when it was last read to its end. */
  seen: Stats | undefined;

  constructor(name: string, stream: Stream) {
    this.name = name;
    this.stream = stream;
    this.cursor = new LineCursor(stream.isDurable);
  }

  /** Whether it would be damaged if it stayed as it is. */
  get looksMidWrite(): boolean {
    return this.issue === null && (this.cursor.unfinished || (this.stream.isDurable && this.size === 0));
  }

  get wasLeftMidWrite(): boolean {
    return this.looksMidWrite && Date.now() - this.restingSince >= REST;
  }
}

export function isUnchanged(before: Stats | undefined, now: Stats | undefined): boolean {
  return before !== undefined && stampOf(before) === stampOf(now);
}

export function stampOf(stats: Stats | undefined): string {
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : 'absent';
}

/**
 * What a rotating file is known by: the hash of its first whole line, or null until it has one. Paths change,
 * inodes are reused, and different files share their first hundred bytes.
 */
export function identityOf(file: OpenFile): string | null {
  const [first = '', ...more] = file.read(0, IDENTIFYING_BYTES).toString().trimStart().split('\n', 2);
  const line = first.trim();
  return more.length > 0 || file.size >= IDENTIFYING_BYTES || isWholeRecord(line) ? sha256(line) : null;
}

/** What an editor or a shell did to the whole file that keeps its lines from being read. */
export function wrongFormOf(file: OpenFile): Issue | null {
  const head = file.read(0, IDENTIFYING_BYTES);
  // UTF-16 begins with its mark, or else with a record's brace and quote, each beside a zero byte.
  if (/^(?:fffe|feff|7b002200|007b0022)/.test(head.toString('hex', 0, 4))) return NOT_UTF8;
  return head.includes('}\r{') && !head.includes('\n') ? OLD_MAC_LINES : null;
}
