import type { Overview } from '../../../shared/api/insight.ts';
import type { Workspace } from '../../store/store.ts';
import { selectRuns } from '../select.ts';
import { overviewOf } from './overview.ts';

export async function overviewFor(workspace: Workspace, query: string): Promise<Overview> {
  await workspace.readLogs();
  return overviewOf(
    await selectRuns(workspace, query),
    workspace.projects.flatMap((project) => project.connections),
  );
}
