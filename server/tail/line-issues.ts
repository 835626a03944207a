import { LIMITS } from '../../shared/base/limits.ts';
import { message } from '../../shared/messages/message.ts';
import type { Issue } from '../../shared/model/issue.ts';
import { issue } from '../../shared/model/issue.ts';
import { formatBytes } from '../../shared/text/format.ts';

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
