import type { Count } from '../../../shared/api/insight.ts';
import { returnCodeOf } from '../../../shared/model/outcome.ts';
import type { Run } from '../../../shared/model/run.ts';
import type { Key } from '../../../shared/query/keys.ts';
import { Tally } from './tally.ts';

const MOST_VALUES = 100;

export const FACET_KEYS = [
  'result',
  'status',
  'outcome',
  'tool',
  'client',
  'project',
  'risk',
  'stage',
  'rc',
  'session',
  'file',
] as const satisfies readonly Key[];
export type FacetKey = (typeof FACET_KEYS)[number];

/** Counts the value under each key that selects a run. Runs are scattered in memory, so each is visited once. */
export function countFacets(runs: readonly Run[], keys: readonly FacetKey[]): Record<string, Count[]> {
  const tallies = Object.fromEntries(FACET_KEYS.map((key) => [key, new Tally()])) as Record<FacetKey, Tally>;
  const { result, status, outcome, tool, client, project, risk, stage, rc, session, file } = tallies;
  for (const run of runs) {
    result.add(run.result);
    status.add(run.status);
    outcome.add(run.outcome);
    tool.add(run.tool);
    client.add(run.client?.name);
    project.add(run.project);
    risk.add(run.decisions?.[0]?.riskType);
    stage.add(run.decisions?.[0]?.stage);
    rc.add(returnCodeOf(run)?.toString());
    session.add(run.agent?.sessionId);
    if (run.source?.path !== run.tool) file.add(run.source?.path);
  }
  return Object.fromEntries(keys.map((key) => [key, tallies[key].commonest(MOST_VALUES)]));
}
