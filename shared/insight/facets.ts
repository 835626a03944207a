import type { Count } from '../api/insight.ts';
import type { Key } from '../query/keys.ts';
import { returnCodeOf } from '../runs/outcome.ts';
import type { Run } from '../runs/run.ts';
import { Tally } from './tally.ts';

const MOST_VALUES = 100;

/** The value under each key that selects a run. */
const FACETS = {
  status: (run) => run.status,
  outcome: (run) => run.outcome,
  tool: (run) => run.tool,
  client: (run) => run.client?.name,
  project: (run) => run.project,
  risk: (run) => run.decisions?.[0]?.riskType,
  stage: (run) => run.decisions?.[0]?.stage,
  rc: (run) => returnCodeOf(run)?.toString(),
  session: (run) => run.call?.sessionId,
  file: (run) => (run.source?.path === run.tool ? null : run.source?.path),
} satisfies Partial<Record<Key, (run: Run) => string | null | undefined>>;

export type FacetKey = keyof typeof FACETS;
export const FACET_KEYS = Object.keys(FACETS) as FacetKey[];

export function countFacets(runs: readonly Run[], keys: readonly FacetKey[]): Record<string, Count[]> {
  const tallies = keys.map((key) => ({ key, read: FACETS[key], tally: new Tally() }));
  // Runs are scattered in memory, so each is visited once, for all keys.
  for (const run of runs) for (const { read, tally } of tallies) tally.add(read(run));
  return Object.fromEntries(tallies.map(({ key, tally }) => [key, tally.commonest(MOST_VALUES)]));
}
