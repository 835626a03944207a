import { Refusal } from '../../shared/messages/refusal.ts';
import { type Run, ranSha256 } from '../../shared/model/run.ts';
import { compileQuery } from '../../shared/query/compile.ts';
import type { Project, Workspace } from '../store/store.ts';
import { inSlices } from '../system/slices.ts';

/** The runs that match, oldest first. It waits for whatever the query depends on, so the answer is never partial. */
export async function selectRuns(workspace: Workspace, query: string, among?: readonly Run[]): Promise<readonly Run[]> {
  const answers = new Map<string, Map<string, Map<string, boolean>>>();
  const { matches, needsOutcomes, codeTexts } = compileQuery(query, {
    now: Date.now(),
    codeContains: (run, text) =>
      answers
        .get(text)
        ?.get(run.project)
        ?.get(ranSha256(run) ?? '') ?? false,
  });
  await workspace.ready;
  if (needsOutcomes) await workspace.readLogs();
  for (const text of codeTexts) {
    const byProject = new Map<string, Map<string, boolean>>();
    for (const project of workspace.projects) byProject.set(project.name, await searchCode(project, text));
    answers.set(text, byProject);
  }
  const runs = among ?? workspace.runs;
  return query.trim() === '' ? runs : runs.filter(matches);
}

/** The same, for an export: it keeps its own list, and an empty one is refused. */
export async function selectSome(workspace: Workspace, query: string): Promise<Run[]> {
  const runs = await selectRuns(workspace, query);
  if (runs.length > 0) return [...runs];
  throw new Refusal(
    'absent',
    query.trim() ? 'No run matches the query, so there is nothing to export.' : 'There are no runs to export.',
  );
}

function searchCode(project: Project, text: string): Promise<Map<string, boolean>> {
  return inSlices(project.snapshots.search(text));
}
