import type { Overview, Security } from '../../../shared/api/insight.ts';
import { isListed } from '../../../shared/model/run.ts';
import type { Workspace } from '../../store/store.ts';
import { selectRuns } from '../select.ts';
import { overviewOf } from './overview.ts';
import { securityOf } from './security.ts';

export async function overviewFor(workspace: Workspace, query: string): Promise<Overview> {
  await workspace.readLogs();
  return overviewOf(
    await selectRuns(workspace, query),
    workspace.projects.flatMap((project) => project.connections),
  );
}

export async function securityFor(workspace: Workspace, query: string): Promise<Security> {
  const runs = await selectRuns(workspace, query);
  const withoutRun = workspace.projects.flatMap((project) =>
    [...project.decisionsById.values()].flat().filter(({ runId }) => {
      const run = project.run(runId ?? '');
      return !run || !isListed(run);
    }),
  );
  return securityOf(runs, query.trim() === '' ? withoutRun.length : 0);
}
