import { LIMITS } from '../../shared/base/limits.ts';
import { message } from '../../shared/messages/message.ts';
import type { Stream } from '../../shared/model/format.ts';
import { type Issue, issue } from '../../shared/model/issue.ts';
import type { EvidenceRecord } from '../../shared/model/records.ts';
import { formatBytes } from '../../shared/text/format.ts';
import { fileName } from '../../shared/text/paths.ts';
import { TailedFile } from '../tail/tailed-file.ts';

export const TOO_LONG = issue(
  'line_too_long',
  message('issue.line.too_long', { limit: formatBytes(LIMITS.lineBytes) }),
);

export interface LineIssue extends Issue {
  readonly line: number;
  readonly runId: string | null;
}

/** The issues of one file's lines. A file of noise has one on every line, so only so many are kept. */
export class LineIssues {
  readonly listed: LineIssue[] = [];
  /** The most severe of those that were not kept, and their number. */
  overflow: (LineIssue & { count: number }) | null = null;

  add(found: Issue, line: number, runId: string | null): void {
    if (this.listed.length < LIMITS.listedIssuesPerFile) this.listed.push({ ...found, line, runId });
    else if (this.overflow && (this.overflow.severity === 'error' || found.severity === 'warning'))
      this.overflow.count++;
    else this.overflow = { ...found, line, runId, count: (this.overflow?.count ?? 0) + 1 };
  }
}

/** What the index has learnt about one file. */
export class IndexedFile extends TailedFile {
  readonly number: number;
  readonly issues = new LineIssues();
  records = 0;
  decisions = 0;
  /** Lines that gave no record that could be interpreted. */
  unreadLines = 0;
  firstTime: number | null = null;
  /** The file in which its records belong, when that is another: sync tools leave such copies under any name. */
  copyOf: string | null = null;

  constructor(number: number, name: string, stream: Stream) {
    super(name, stream);
    this.number = number;
  }

  /** The lines that could not be read, and the file itself if it cannot be. */
  get unreadableCount(): number {
    const isTornLedger = this.stream.isDurable && this.wasLeftMidWrite;
    return this.unreadLines + Number(this.issue !== null || isTornLedger);
  }

  count(record: EvidenceRecord): void {
    if (this.firstTime === null && record.time !== null) {
      this.firstTime = record.time;
      const home = this.stream.homeOf?.(record);
      // Where case is ignored, tools that differ only in case share a ledger.
      if (home && home.toLowerCase() !== fileName(this.name).toLowerCase()) this.copyOf = home;
    }
    this.records++;
    if (record.kind === 'decision') this.decisions++;
  }
}
