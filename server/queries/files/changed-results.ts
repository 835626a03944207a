import { groupBy } from '../../../shared/base/collections.ts';
import type { Run } from '../../../shared/model/run.ts';
import type { WorkIndex } from '../../../shared/model/work-index.ts';
import { type ResultChange, resultChange } from '../../../shared/project/result-change.ts';
import type { Project } from '../../store/store.ts';
import { workOf } from '../work.ts';

/** Numbers are not kept in memory, so each pair costs a reading of two logs. Only so many of the latest are compared. */
const MOST_PAIRS = 40;

export interface ChangedPair {
  readonly run: Run;
  readonly earlier: Run;
  /** Null when the two were not compared. */
  readonly change: ResultChange | null;
}

const compared = new WeakMap<WorkIndex, { readonly earlier: WorkIndex; readonly change: ResultChange | null }>();

/** For each do-file, the most telling of these runs' changes from the attempt before: a sign, or else the latest. */
export async function changedResultsIn(project: Project, runs: readonly Run[]): Promise<ChangedPair[]> {
  const pairs: ChangedPair[] = [];
  for (const [place, { run, earlier }] of candidatesAmong(project, new Set(runs)).reverse().entries()) {
    const isCompared = place < MOST_PAIRS;
    const change = isCompared ? await changeBetween(project, earlier, run) : null;
    if (change !== null || !isCompared || run.changedResults !== null) pairs.push({ run, earlier, change });
  }
  return [...groupBy(pairs, ({ run }) => run.source?.path).values()].flatMap((own) => {
    const flipped = own.find(({ change }) => change?.flipsSign);
    const contradicted = own.find(({ run }) => run.changedResults !== null);
    return flipped || contradicted
      ? [...new Set([flipped, contradicted])].flatMap((pair) => pair ?? [])
      : own.slice(0, 1);
  });
}

function candidatesAmong(project: Project, wanted: ReadonlySet<Run>): Omit<ChangedPair, 'change'>[] {
  const latest = new Map<string | undefined, Run>();
  const candidates: Omit<ChangedPair, 'change'>[] = [];
  for (const run of project.runs) {
    const tables = run.work?.tables;
    if (!tables?.length) continue;
    const previous = latest.get(run.source?.path);
    const before = previous?.work?.tables ?? [];
    // An attempt that stopped early printed only some of the tables, so the one before it stays the measure.
    const hasNew = hasOthers(tables, before);
    if (hasNew) latest.set(run.source?.path, run);
    if (!wanted.has(run)) continue;
    const contradicted = run.changedResults && project.run(run.changedResults.earlierId);
    const earlier = contradicted ?? (hasNew && hasOthers(before, tables) ? previous : undefined);
    if (earlier) candidates.push({ run, earlier });
  }
  return candidates;
}

function hasOthers(tables: readonly number[], others: readonly number[]): boolean {
  return tables.some((table, index) => table !== others[index] && !others.includes(table));
}

async function changeBetween(project: Project, earlier: Run, run: Run): Promise<ResultChange | null> {
  if (!earlier.work || !run.work) return null;
  const [index, known] = [run.work, compared.get(run.work)];
  if (known?.earlier === earlier.work) return known.change;
  const [before, after] = [await workOf(project, earlier), await workOf(project, run)];
  const change = before && after && resultChange(before, after);
  compared.set(index, { earlier: earlier.work, change });
  return change;
}
