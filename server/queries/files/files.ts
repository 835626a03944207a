import type { FileLink, Files, ProjectFile } from '../../../shared/api/files.ts';
import { isoTimeOrNull } from '../../../shared/base/time.ts';
import type { Say } from '../../../shared/messages/wording.ts';
import { byPath, isOutside, kindOf } from '../../../shared/model/file-states.ts';
import { type Link, lastCall } from '../../../shared/project/lineage.ts';
import { type Assessment, isLeftOver } from '../../../shared/project/states.ts';
import type { Project, Workspace } from '../../store/store.ts';
import { fileCoverageOf, type Survey, surveyOf } from './survey.ts';

/** Every do-file, and every file that one read or wrote, by project and path. */
export async function filesOf(
  workspace: Workspace,
  say: Say,
  projects: readonly Project[] = workspace.projects,
): Promise<Files> {
  await workspace.readLogs();
  const surveys = projects.filter(({ location }) => location.format.attachments !== null).map(surveyOf);
  return {
    files: surveys.flatMap((survey) => [...survey.states.keys()].sort(byPath).map((path) => fileIn(survey, path, say))),
    coverage: surveys.map(fileCoverageOf),
  };
}

export function fileIn({ project, disk, lineage, states, toRun }: Survey, path: string, say: Say): ProjectFile {
  const { state, reason, becauseOf } = states.get(path) as Assessment;
  const [doFile, writes, place] = [lineage.doFiles.get(path), lineage.writes.get(path), toRun.get(path)];
  const kind = kindOf(path, lineage.lastRead.has(path));
  const lastWrite = writes?.at(-1);
  const run = kind === 'do_file' ? (lastCall(lineage, path) ?? doFile?.latest) : lastWrite?.by;
  const onDisk = disk.look(path);
  const present = typeof onDisk === 'object' ? onDisk : null;
  return {
    project: project.name,
    path,
    state,
    kind,
    reason: say(reason),
    because_of: becauseOf ?? null,
    run_order: place?.order ?? null,
    in_cycle: place?.inCycle ?? false,
    left_over: kind !== 'do_file' && isLeftOver(path, lineage),
    outside: isOutside(path),
    runs: (kind === 'do_file' ? doFile?.attempts : writes)?.length ?? 0,
    run_id: run?.id ?? null,
    ran_at: isoTimeOrNull(run?.startedAt ?? null),
    duration_ms: (run && project.run(run.id)?.durationMs) ?? null,
    modified_at: isoTimeOrNull(present?.modifiedAt ?? null),
    bytes: present?.bytes ?? null,
    written_by: lastWrite && kind !== 'do_file' ? linkOf(lastWrite, lastWrite.by.path) : null,
    reads: [...(doFile?.reads ?? [])].map(([input, link]) => linkOf(link, input)),
    writes: [...(doFile?.writes ?? [])].map(([output, link]) => linkOf(link, output)),
  };
}

export function linkOf({ by, file: { line, basis } }: Link, path: string): FileLink {
  return { path, run_id: by.id, line, basis };
}
