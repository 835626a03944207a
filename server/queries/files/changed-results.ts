import { groupBy } from '../../../shared/base/collections.ts';
import { byTime } from '../../../shared/model/order.ts';
import type { Run } from '../../../shared/model/run.ts';
import type { WorkIndex } from '../../../shared/model/work-index.ts';
import { type ResultChange, resultChange } from '../../../shared/project/result-change.ts';
import type { Project, Workspace } from '../../store/store.ts';
import { workOf } from '../work.ts';

export interface ChangedPair {
  readonly run: Run;
  readonly earlier: Run;
  /** Null when the two were not compared. */
  readonly change: ResultChange | null;
}

const compared = new WeakMap<WorkIndex, { readonly earlier: WorkIndex; readonly change: ResultChange | null }>();

/**
 * For each do-file, the most telling of these runs' changes from the attempt before: a sign, or else the latest.
 * Numbers are not kept in memory, so a comparison reads two logs. Only `most` are made, shared among the do-files.
 */
export async function changedResultsAmong(
  workspace: Workspace,
  runs: readonly Run[],
  most: number,
): Promise<{ pairs: ChangedPair[]; uncompared: number }> {
  const estimating = groupBy(runs, (run) => (run.work?.tables.length ? run.project : null));
  const candidates = [...estimating].flatMap(([name, own]) => candidatesAmong(workspace.project(name), new Set(own)));
  const latestFirst = candidates.sort((a, b) => byTime(b.run, a.run));
  const byDoFile = [...groupBy(latestFirst, ({ run }) => `${run.project}\n${run.source?.path}`).values()];
  const inTurn = byDoFile.flatMap((own) => own.map((pair, turn) => ({ pair, turn }))).sort((a, b) => a.turn - b.turn);

  const changes = new Map<Run, ResultChange | null>();
  for (const { pair } of inTurn.slice(0, most))
    changes.set(pair.run, await changeBetween(workspace.project(pair.run.project), pair.earlier, pair.run));

  const pairs = byDoFile.flatMap((own) => {
    const flipped = own.find(({ run }) => changes.get(run)?.flipsSign);
    const contradicted = own.find(({ run }) => run.changedResults !== null);
    const latest = flipped ?? contradicted ?? own.find(({ run }) => changes.get(run) !== null);
    return [...new Set([latest, contradicted])].flatMap((pair) =>
      pair ? { ...pair, change: changes.get(pair.run) ?? null } : [],
    );
  });
  return { pairs, uncompared: candidates.length - changes.size };
}

function candidatesAmong(project: Project, wanted: ReadonlySet<Run>): Omit<ChangedPair, 'change'>[] {
  const latest = new Map<string | undefined, Run>();
  const candidates: Omit<ChangedPair, 'change'>[] = [];
  for (const run of project.runs) {
    const tables = run.work?.tables;
    if (!tables?.length) continue;
    const previous = latest.get(run.source?.path);
    const before = previous?.work?.tables ?? [];
    // An attempt that stopped early printed only some of the tables, so later ones are compared with the one before it.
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
