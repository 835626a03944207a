import type { Stream } from '../../../shared/model/format.ts';
import type { EvidenceRecord } from '../../../shared/model/records.ts';
import { fileName } from '../../../shared/text/paths.ts';
import { LineIssues } from '../../tail/line-issues.ts';
import { TailedFile } from '../../tail/tailed-file.ts';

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
