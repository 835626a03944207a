import type { DecisionGroup, EffectCounts, Security } from '../../../shared/api/insight.ts';
import { firstBy, getOrAdd, groupBy } from '../../../shared/base/collections.ts';
import { isoTime } from '../../../shared/base/time.ts';
import { effectOf } from '../../../shared/model/decision-effect.ts';
import { isStataDo, type Run, ranUnguarded, tookSnapshot } from '../../../shared/model/run.ts';
import { summarize } from '../summary.ts';
import { Tally } from './tally.ts';

const MOST_ROWS = 12;

const noEffects = (): EffectCounts => ({ prevented: 0, warned: 0, inconsistent: 0 });

/** `runs` are ordered by time. `withoutRun` counts the decisions that no listed run accounts for. */
export function securityOf(runs: readonly Run[], withoutRun: number): Security {
  const decisions = { ...noEffects(), inconsistent: withoutRun };
  const [byRisk, byStage, bySource] = [newGroups(), newGroups(), newGroups()];
  for (const run of runs) {
    for (const decision of run.decisions ?? []) {
      const standing = effectOf(decision, run);
      decisions[standing]++;
      if (decision.riskType) getOrAdd(byRisk, decision.riskType, noEffects)[standing]++;
      if (decision.stage) getOrAdd(byStage, decision.stage, noEffects)[standing]++;
      if (run.source) getOrAdd(bySource, run.source.path, noEffects)[standing]++;
    }
  }
  const blocked = runs.filter((run) => run.status === 'blocked');
  return {
    decisions,
    without_run: withoutRun,
    by_risk: largest(byRisk),
    by_stage: largest(byStage),
    by_source: largest(bySource),
    guard_off: periodsWithoutGuard(runs).slice(-MOST_ROWS).reverse(),
    repeated: repeatedTargets(blocked),
    latest_blocks: latest(blocked),
    vtcode: vtCodeConcerns(runs, blocked),
  };
}

const newGroups = (): Map<string, EffectCounts> => new Map();

function largest(groups: Map<string, EffectCounts>): DecisionGroup[] {
  const total = (counts: EffectCounts): number => counts.prevented + counts.warned + counts.inconsistent;
  return firstBy(groups, MOST_ROWS, (a, b) => total(b[1]) - total(a[1])).map(([value, counts]) => ({ value, counts }));
}

function latest(runs: readonly Run[]): Security['latest_blocks'] {
  return runs.slice(-MOST_ROWS).reverse().map(summarize);
}

/** A period ends at the first do-file that the guard is seen to have checked. Between calls, nothing is known. */
function periodsWithoutGuard(runs: readonly Run[]): Security['guard_off'] {
  const periods: Security['guard_off'] = [];
  const open = new Map<string, Security['guard_off'][number]>();
  for (const run of runs) {
    if (ranUnguarded(run)) {
      const period = getOrAdd(open, run.project, () => ({
        project: run.project,
        from: isoTime(run.startedAt),
        until: '',
        runs: 0,
      }));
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
    isStataDo(run) &&
    !run.standalone &&
    (tookSnapshot(run) || (run.decisions?.some(({ stage }) => stage === 'guard') ?? false))
  );
}

function repeatedTargets(blocked: readonly Run[]): Security['repeated'] {
  const byTarget = [...groupBy(blocked, (run) => run.source?.path ?? null)].filter(([, blocks]) => blocks.length > 1);
  return firstBy(byTarget, MOST_ROWS, (a, b) => b[1].length - a[1].length).map(([path, blocks]) => ({
    path,
    blocks: blocks.length,
  }));
}

function vtCodeConcerns(runs: readonly Run[], blocked: readonly Run[]): Security['vtcode'] {
  const blocks = blocked.filter((run) => run.agent);
  const flagged = runs.filter((run) => run.agent?.flagged);
  const reasons = new Tally();
  for (const run of blocks) reasons.add(run.error?.message);
  return {
    blocks: blocks.length,
    reasons: reasons.commonest(MOST_ROWS),
    flagged: flagged.length,
    latest_flagged: latest(flagged),
  };
}
