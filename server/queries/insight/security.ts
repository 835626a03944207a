import type { DecisionGroup, EffectCounts, Security } from '../../../shared/api/insight.ts';
import type { RunSummary } from '../../../shared/api/runs.ts';
import { firstBy, getOrAdd, groupBy } from '../../../shared/base/collections.ts';
import { isoTime } from '../../../shared/base/time.ts';
import { effectOf } from '../../../shared/model/decision-effect.ts';
import {
  type Decision,
  isDoFileCall,
  isListed,
  type Run,
  ranUnguarded,
  targetOf,
  tookSnapshot,
} from '../../../shared/model/run.ts';
import type { Effect } from '../../../shared/model/vocabulary.ts';
import type { Project, Workspace } from '../../store/store.ts';
import { selectRuns } from '../select.ts';
import { summariesOf } from '../summary.ts';
import { Tally } from './tally.ts';

const MOST_ROWS = 12;
const GRAVEST_FIRST: readonly Effect[] = ['inconsistent', 'prevented', 'warned'];

/** Every figure but `without_run` counts runs, so that it is the length of the list that it links to. */
export async function securityFor(workspace: Workspace, query: string): Promise<Security> {
  const runs = await selectRuns(workspace, query);
  const decided = runs.filter((run) => run.decisions?.length);
  const blocked = runs.filter((run) => run.status === 'blocked');
  const blockedByAgent = blocked.filter((run) => run.agent);
  const flagged = runs.filter((run) => run.agent?.flagged);
  const latest = (some: readonly Run[]): Promise<RunSummary[]> =>
    summariesOf(workspace, some.slice(-MOST_ROWS).reverse());
  const reasons = new Tally();
  for (const run of blockedByAgent) reasons.add(run.error?.message || null);
  return {
    runs: decided.length,
    decisions: effectCounts((effect) => decided.filter((run) => effectsIn(run).includes(effect)).length),
    without_run: workspace.projects.reduce((sum, project) => sum + decisionsWithoutRun(project), 0),
    by_risk: largest(groupsBy(decided, (decision) => decision.riskType)),
    by_stage: largest(groupsBy(decided, (decision) => decision.stage)),
    by_source: largest(inEachProject(decided, (own) => groupsBy(own, (_, run) => targetOf(run)))),
    guard_off: periodsWithoutGuard(runs).slice(-MOST_ROWS).reverse(),
    repeated: firstBy(inEachProject(blocked, repeatedTargets), MOST_ROWS, (a, b) => b.blocks - a.blocks),
    latest_blocks: await latest(blocked),
    vtcode: {
      blocks: blockedByAgent.length,
      reasons: reasons.commonest(MOST_ROWS),
      flagged: flagged.length,
      latest_flagged: await latest(flagged),
    },
  };
}

function effectCounts(countOf: (effect: Effect) => number): EffectCounts {
  return { prevented: countOf('prevented'), warned: countOf('warned'), inconsistent: countOf('inconsistent') };
}

function effectsIn(run: Run, decisions: readonly Decision[] = run.decisions ?? []): Effect[] {
  return decisions.map((decision) => effectOf(decision, run));
}

/** Two projects' files of one name are two files. */
function inEachProject<T>(runs: readonly Run[], rowsOf: (own: Run[]) => T[]): (T & { project: string })[] {
  return [...groupBy(runs, (run) => run.project)].flatMap(([project, own]) =>
    rowsOf(own).map((row) => ({ ...row, project })),
  );
}

/** Within a group a run counts once, under the gravest of its decisions there. */
function groupsBy(runs: readonly Run[], groupOf: (decision: Decision, run: Run) => string | null): DecisionGroup[] {
  const groups = new Map<string, EffectCounts>();
  for (const run of runs) {
    for (const [value, decisions] of groupBy(run.decisions ?? [], (decision) => groupOf(decision, run) || null)) {
      const gravest = GRAVEST_FIRST.find((effect) => effectsIn(run, decisions).includes(effect)) as Effect;
      getOrAdd(groups, value, () => effectCounts(() => 0))[gravest]++;
    }
  }
  return [...groups].map(([value, counts]) => ({ value, counts }));
}

function largest<Group extends DecisionGroup>(groups: readonly Group[]): Group[] {
  const total = ({ counts }: Group): number => counts.prevented + counts.warned + counts.inconsistent;
  return firstBy(groups, MOST_ROWS, (a, b) => total(b) - total(a));
}

function repeatedTargets(blocked: readonly Run[]): { path: string; blocks: number }[] {
  return [...groupBy(blocked, targetOf)].flatMap(([path, { length }]) => (length > 1 ? { path, blocks: length } : []));
}

function decisionsWithoutRun(project: Project): number {
  return [...project.decisionsById.values()].flat().filter(({ runId }) => {
    const run = project.run(runId ?? '');
    return !run || !isListed(run);
  }).length;
}

/** A period ends at the first do-file that the guard is seen to have checked. Between calls, nothing is known. */
function periodsWithoutGuard(runs: readonly Run[]): Security['guard_off'] {
  const periods: Security['guard_off'] = [];
  const open = new Map<string, Security['guard_off'][number]>();
  for (const run of runs) {
    if (run.startedAt > 0 && ranUnguarded(run)) {
      const { project } = run;
      const period = getOrAdd(open, project, () => ({ project, from: isoTime(run.startedAt), until: '', runs: 0 }));
      period.until = isoTime(run.startedAt);
      if (++period.runs === 1) periods.push(period);
    } else if (open.size > 0 && passedThroughGuard(run)) {
      open.delete(run.project);
    }
  }
  return periods;
}

function passedThroughGuard(run: Run): boolean {
  return (
    isDoFileCall(run) &&
    !run.standalone &&
    (tookSnapshot(run) || (run.decisions?.some(({ stage }) => stage === 'guard') ?? false))
  );
}
