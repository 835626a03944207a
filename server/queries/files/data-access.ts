import type { DataAccess, FileRuns } from '../../../shared/api/files.ts';
import { getOrAdd, groupBy } from '../../../shared/base/collections.ts';
import { byPath, isDoFile, isOutside } from '../../../shared/model/file-states.ts';
import { isSuccess } from '../../../shared/model/outcome.ts';
import type { Run } from '../../../shared/model/run.ts';
import { whyUnseen } from '../../../shared/model/unseen.ts';
import type { Project, Workspace } from '../../store/store.ts';
import { selectRuns } from '../select.ts';

const MOST_FILES = 500;

/** For each project, the data that the matching runs read, and what they wrote outside it. */
export async function dataAccessOf(workspace: Workspace, query: string): Promise<DataAccess> {
  await workspace.readLogs();
  const runs = groupBy(await selectRuns(workspace, query), (run) => run.project);
  const projects = workspace.projects
    .filter(({ location }) => location.format.attachments !== null)
    .map((project) => accessIn(project, runs.get(project.name) ?? []));
  return { projects, search_stopped: workspace.partlySearched.length > 0 };
}

function accessIn({ name, recordedFolders }: Project, runs: readonly Run[]): DataAccess['projects'][number] {
  const [read, inspected, wroteOutside] = [new Counts(), new Counts(), new Counts()];
  let [unseen, unresolved] = [0, 0];
  for (const run of runs) {
    const { kind, source, work } = run;
    if (kind === 'data_file' && source && isSuccess(run)) inspected.add(source.path, 'log');
    if (whyUnseen(run) !== null) unseen++;
    unresolved += work?.unresolvedPaths ?? 0;
    for (const { path, basis } of work?.read ?? []) if (!isDoFile(path)) read.add(recordedFolders.pathOf(path), basis);
    for (const { path, basis, outside_project } of work?.wrote ?? [])
      if (outside_project) wroteOutside.add(recordedFolders.pathOf(path), basis);
  }
  return {
    project: name,
    read: read.listed(),
    inspected: inspected.listed(),
    wrote_outside: wroteOutside.listed(),
    unseen_runs: unseen,
    unresolved_paths: unresolved,
  };
}

class Counts {
  readonly #files = new Map<string, FileRuns>();

  add(path: string, basis: FileRuns['basis']): void {
    const file = getOrAdd(this.#files, path, () => ({ path, outside: isOutside(path), basis, runs: 0 }));
    file.runs++;
    if (basis === 'log') file.basis = basis;
  }

  /** Those outside the project come first. */
  listed(): { files: FileRuns[]; total: number } {
    const files = [...this.#files.values()].sort((a, b) => +b.outside - +a.outside || byPath(a.path, b.path));
    return { files: files.slice(0, MOST_FILES), total: files.length };
  }
}
