import type { FileCoverage } from '../../../shared/api/files.ts';
import { getOrAdd } from '../../../shared/base/collections.ts';
import { isDoFile } from '../../../shared/model/file-states.ts';
import { ignoredAnError } from '../../../shared/model/notices.ts';
import { codeSha256, type Run, tookSnapshot } from '../../../shared/model/run.ts';
import { whyUnseen } from '../../../shared/model/unseen.ts';
import { type Attempt, type FileAccess, type Lineage, lastCall, lineageOf } from '../../../shared/project/lineage.ts';
import { runOrder } from '../../../shared/project/run-order.ts';
import { type Assessment, assess } from '../../../shared/project/states.ts';
import type { FileUse } from '../../../shared/stata/facts/work.ts';
import type { Project, ProjectOnDisk } from '../../store/store.ts';

/** One project's runs, held against its folder at one moment. */
export interface Survey {
  readonly project: Project;
  readonly disk: ProjectOnDisk;
  readonly lineage: Lineage;
  readonly states: ReadonlyMap<string, Assessment>;
  readonly toRun: ReadonlyMap<string, { readonly order: number; readonly inCycle: boolean }>;
  /** The name under which a file is listed, however it was spelt. */
  readonly spell: (path: string) => string;
}

/** The project's logs must have been read. */
export function surveyOf(project: Project): Survey {
  const disk = project.disk.view();
  const spellings = new Map<string, string>();
  const spell = (path: string): string =>
    getOrAdd(spellings, path, () => disk.spell(project.recordedFolders.pathOf(path)));
  const lineage = lineageOf(attemptsIn(project, spell));
  const states = assess(lineage, disk);
  const due = runOrder(lineage, states).flatMap((stage) => stage.map((path) => ({ path, inCycle: stage.length > 1 })));
  const toRun = new Map(due.map(({ path, inCycle }, index) => [path, { order: index + 1, inCycle }]));
  return { project, disk, lineage, states, toRun, spell };
}

function* attemptsIn({ runs, recordedFolders }: Project, spell: Survey['spell']): Generator<Attempt> {
  const { latestRoot, elsewhereUntil } = recordedFolders;
  for (const run of runs) {
    const { kind, source, startedAt } = run;
    if (kind !== 'do_file' || source === null || !isDoFile(source.path)) continue;
    yield {
      id: run.id,
      path: spell(source.path),
      result: run.result,
      ignoredError: ignoredAnError(run),
      startedAt,
      endedAt: startedAt + (run.durationMs ?? Infinity),
      sha256: codeSha256(run),
      ranHere: latestRoot !== null && startedAt > elsewhereUntil,
      files: filesUsedBy(run, spell),
    };
  }
}

function filesUsedBy(run: Run, spell: Survey['spell']): FileAccess[] | null {
  const { work } = run;
  if (work === null) return tookSnapshot(run) ? null : [];
  const accessOf = ({ access, path, basis, code_lines }: FileUse): FileAccess => ({
    access,
    path: spell(path),
    basis,
    line: code_lines?.[0] ?? null,
  });
  return [...work.read, ...work.wrote].sort((a, b) => a.log_line - b.log_line).map(accessOf);
}

export function fileCoverageOf({ project, disk, lineage }: Survey): FileCoverage {
  const latest = [...lineage.doFiles.values()]
    .map((doFile) => doFile.latest)
    .filter(({ path, result }) => result !== 'running' && disk.look(path) !== 'absent' && !lastCall(lineage, path));
  const runs = latest.flatMap(({ id }) => project.run(id) ?? []);
  return {
    project: project.name,
    on_disk: disk.findsProject,
    moved: project.recordedFolders.latestRoot !== null && latest.some(({ ranHere }) => !ranHere),
    search_stopped: disk.searchStopped,
    unseen_do_files: runs.filter((run) => whyUnseen(run) !== null).length,
    unresolved_paths: runs.reduce((sum, { work }) => sum + (work?.unresolvedPaths ?? 0), 0),
  };
}
