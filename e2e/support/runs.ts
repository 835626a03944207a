import { RunTable, type StoredRun } from '../../server/store/tables/run-table.ts';
import { statamcp } from '../../shared/formats/statamcp/format.ts';
import { STREAMS } from '../../shared/formats/statamcp/layout.ts';
import type { Stream } from '../../shared/model/format.ts';

/** A run that no record made, for tests of what is derived from runs. */
export function newRun(id: string, project: string, facts: Partial<StoredRun> = {}): StoredRun {
  const kind = statamcp.kindOf(facts.tool ?? '');
  return Object.assign(new RunTable(project, statamcp).getOrAdd(id), { kind }, facts);
}

export function streamNamed(name: string): Stream {
  return STREAMS.find((stream) => stream.name === name) as Stream;
}
