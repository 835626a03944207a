import type { Problem } from '../checks/codes.ts';
import type { EvidenceRecord, Place, Placed } from '../records/types.ts';

/** A line that names a run, read again from its file. */
export interface RunLine extends Place {
  readonly text: string;
  readonly records: readonly EvidenceRecord[];
  readonly problems: readonly Problem[];
}

type OfKind<Kind> = Extract<EvidenceRecord, { kind: Kind }>;

export function recordsOfKind<Kind extends EvidenceRecord['kind']>(
  lines: readonly RunLine[],
  kind: Kind,
): Placed<OfKind<Kind>>[] {
  return lines.flatMap(({ file, line, records }) =>
    records.filter((record): record is OfKind<Kind> => record.kind === kind).map((record) => ({ file, line, record })),
  );
}
