import { LIMITS } from '../../shared/base/limits.ts';
import type { Stream } from '../../shared/model/format.ts';
import { type Problem, problem } from '../../shared/model/issue.ts';
import type { EvidenceRecord } from '../../shared/model/records.ts';
import { formatBytes } from '../../shared/text/format.ts';
import { fileName } from '../../shared/text/paths.ts';
import { TailedFile } from '../tail/tailed-file.ts';

export const TOO_LONG = problem(
  'line_too_long',
  `This line is over ${formatBytes(LIMITS.lineBytes)}, so it was skipped.`,
);

export interface LineProblem extends Problem {
  readonly line: number;
  readonly runId: string | null;
}

/** The problems of one file's lines. A file of noise has one on every line, so only so many are kept. */
export class LineProblems {
  readonly listed: LineProblem[] = [];
  /** The most severe of those that were not kept, and their number. */
  overflow: (LineProblem & { count: number }) | null = null;

  add(found: Problem, line: number, runId: string | null): void {
    if (this.listed.length < LIMITS.listedIssuesPerFile) this.listed.push({ ...found, line, runId });
    else if (this.overflow && (this.overflow.severity === 'error' || found.severity === 'warning'))
      this.overflow.count++;
    else this.overflow = { ...found, line, runId, count: (this.overflow?.count ?? 0) + 1 };
  }
}

/** What the index has learnt about one file. */
export class IndexedFile extends TailedFile {
  readonly number: number;
  readonly problems = new LineProblems();
  records = 0;
  decisions = 0;
  /** Lines that gave no record that could be interpreted. */
  unreadLines = 0;
  firstTime: number | null = null;
  /** A sync tool's conflicted copy: it is named like a ledger, with something added. */
  isCopy = false;

  constructor(number: number, name: string, stream: Stream) {
    super(name, stream);
    this.number = number;
  }

  /** The lines that could not be read, and the file itself if it cannot be. */
  get unreadableCount(): number {
    const isTornLedger = this.stream.isDurable && this.stream.holdsRuns && this.wasLeftMidWrite;
    return this.unreadLines + Number(this.problem !== null || isTornLedger);
  }

  count(record: EvidenceRecord): void {
    if (this.firstTime === null && record.time !== null) {
      this.firstTime = record.time;
      this.isCopy = this.stream.isDurable && isNamedAsCopy(this.name, record);
    }
    this.records++;
    if (record.kind === 'decision') this.decisions++;
  }
}

function isNamedAsCopy(name: string, { kind, tool }: EvidenceRecord): boolean {
  const original = kind === 'decision' ? 'security' : kind === 'snapshot' ? 'metadata' : tool;
  return original !== null && fileName(name) !== `${original}.jsonl` && fileName(name).startsWith(original);
}
