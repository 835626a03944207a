import type { Issue } from './issue.ts';
import type { EvidenceRecord, LinePlace, Placed } from './records.ts';

/** A line that names a run, read again from its file. */
export interface RunLine extends LinePlace {
  readonly text: string;
  readonly records: readonly EvidenceRecord[];
  readonly issues: readonly Issue[];
}

type OfKind<Kind> = Extract<EvidenceRecord, { kind: Kind }>;

export function recordsOfKind<Kind extends EvidenceRecord['kind']>(
  lines: readonly RunLine[],
  kind: Kind,
): Placed<OfKind<Kind>>[] {
  const found: Placed<OfKind<Kind>>[] = [];
  for (const { file, line, records } of lines) {
    for (const record of records) if (record.kind === kind) found.push({ file, line, record: record as OfKind<Kind> });
  }
  return found;
}
