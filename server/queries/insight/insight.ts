import type { Facets, Overview, Security } from '../../../shared/api/insight.ts';
import { isListed } from '../../../shared/model/run.ts';
import { selectedValues, withValues } from '../../../shared/query/edit.ts';
import type { Workspace } from '../../store/store.ts';
import { selectRuns } from '../select.ts';
import { countFacets, FACET_KEYS } from './facets.ts';
import { overviewOf } from './overview.ts';
import { securityOf } from './security.ts';

/** A key that the query already filters on is counted without that filter, so that its other values can be added. */
export async function facetsFor(workspace: Workspace, query: string): Promise<Facets> {
  const filtered = FACET_KEYS.filter((key) => selectedValues(query, key).length > 0);
  const unfiltered = FACET_KEYS.filter((key) => !filtered.includes(key));
  const facets = countFacets(await selectRuns(workspace, query), unfiltered);
  for (const key of filtered)
    Object.assign(facets, countFacets(await selectRuns(workspace, withValues(query, key, [])), [key]));
  return { facets };
}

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
