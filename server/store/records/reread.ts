import { groupBy } from '../../../shared/base/collections.ts';
import { mentionedRunId } from '../../../shared/base/json-line.ts';
import { readLine } from '../../../shared/model/read-line.ts';
import type { EvidenceRecord } from '../../../shared/model/records.ts';
import type { RecordRef, Run } from '../../../shared/model/run.ts';
import type { RunLine } from '../../../shared/model/run-records.ts';
import type { ProjectIndex } from '../project-index.ts';
import { rowId, startBefore } from './fold.ts';
import type { IndexedFile } from './indexed-file.ts';

export interface RereadLine extends RunLine {
  readonly ref: RecordRef;
  readonly source: Readonly<IndexedFile>;
}

export interface Rereading {
  readonly lines: RereadLine[];
  /** The files in which a record was no longer where it had been. */
  readonly lostIn: Readonly<IndexedFile>[];
}

/** Reads a run's lines again by position. A file may have been replaced since, so each must still name the run. */
export function reread(
  { records: table, folder, tailer }: ProjectIndex,
  run: Run,
  refs: readonly RecordRef[],
): Rereading {
  const rereading: Rereading = { lines: [], lostIn: [] };
  const byFile = [...groupBy(refs, (ref) => table.placeOf(ref).file)].sort(([a], [b]) => tailer.inReadingOrder(a, b));
  for (const [source, inFile] of byFile) {
    const { name, stream, gone } = source;
    const reading = gone
      ? null
      : folder.open(name, (file) =>
          inFile.flatMap((ref): RereadLine | [] => {
            const { line, offset, length } = table.placeOf(ref);
            const text = file.read(offset, length).toString().trim();
            const { records, issues, parts } = readLine(text, stream);
            const own = records.filter((record, index) => belongsTo(run, record, parts?.[index] ?? text));
            const namesRun = own.length > 0 || (records.length === 0 && mentionedRunId(text) === run.id);
            return namesRun ? { ref, source, file: name, line, text, records: own, issues } : [];
          }),
        );
    const lines = reading?.state === 'read' ? reading.value : [];
    if (lines.length < inFile.length) rereading.lostIn.push(source);
    // Records that were run together share their line, which is given once.
    for (const [index, found] of lines.entries())
      if (found.line !== lines[index - 1]?.line) rereading.lines.push(found);
  }
  return rereading;
}

function belongsTo(run: Run, record: EvidenceRecord, text: string): boolean {
  if (record.kind !== 'call') return record.runId === run.id;
  return run.id.startsWith(rowId(record, text)) && startBefore(record) === run.startedAt;
}
