import { LRUCache } from 'lru-cache';
import type { LogMatches } from '../../../shared/api/stata.ts';
import { shownIn } from '../../../shared/model/log-verdict.ts';
import type { Run } from '../../../shared/model/run.ts';
import type { RunTest } from '../../../shared/query/field.ts';
import { isSmcl } from '../../../shared/text/paths.ts';
import type { Project } from '../../store/store.ts';
import type { OpenFile } from '../../system/folder.ts';
import { inSlices } from '../../system/slices.ts';
import { searchLog } from './log-search.ts';

const KEPT_SEARCHES = 4;

interface Search {
  readonly holding: Set<Run>;
  /** The stamp that each finished run's log had when it was searched. */
  readonly searched: Map<Run, number>;
}

const searches = new WeakMap<Project['logs'], LRUCache<string, Search>>();

/** Finds the runs whose own log holds a text. A log that a later run has replaced matches only that run. */
export async function searchLogs(project: Project, text: string): Promise<RunTest> {
  const kept = searches.get(project.logs) ?? new LRUCache({ max: KEPT_SEARCHES });
  searches.set(project.logs, kept);
  const key = `${project.encoding} ${text.toLowerCase()}`;
  const search = kept.get(key) ?? { holding: new Set(), searched: new Map() };
  kept.set(key, search);
  await inSlices(update(search, project, text));
  return (run) => search.holding.has(run) && hasLogToSearch(run);
}

function hasLogToSearch(run: Run): boolean {
  const shown = shownIn(run.log);
  return shown !== null && !shown.seenEarlier;
}

function* update({ holding, searched }: Search, project: Project, text: string): Generator<void> {
  for (const run of [...project.runs]) {
    if (!hasLogToSearch(run) || searched.get(run) === run.logStamp) continue;
    const stamp = run.status === 'running' ? Number.NaN : run.logStamp;
    if (yield* holds(project, run, text)) holding.add(run);
    else holding.delete(run);
    searched.set(run, stamp);
  }
}

function* holds({ logs, folder, encoding }: Project, run: Run, text: string): Generator<void, boolean> {
  const ownLog = shownIn(run.log)?.ownLog;
  const path = logs.fileOf(run.logName ?? logs.find(run).name ?? '');
  // The do-file's own log may have been appended to, and then begins with other runs' output.
  let from: number | null = ownLog === undefined ? 0 : ((yield* logs.detailOf(run))?.start?.offset ?? 0);
  while (from !== null) {
    const at: number = from;
    const search = (file: OpenFile): LogMatches =>
      searchLog(file, text, at, { smcl: isSmcl(ownLog ?? path), encoding });
    const found = logs.openOwnLog(run, search) ?? folder.open(path, search);
    yield;
    if (found.state !== 'read') return false;
    if (found.value.offsets.length > 0) return true;
    from = found.value.next;
  }
  return false;
}
