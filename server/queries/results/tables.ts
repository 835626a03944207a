import { LRUCache } from 'lru-cache';
import { isModel } from '../../../shared/stata/facts/models.ts';
import type { Estimate } from '../../../shared/stata/facts/work.ts';
import type { Project } from '../../store/store.ts';
import { workOf } from '../work.ts';
import type { Tried } from './tried.ts';

const MOST_KEPT_ROWS = 50_000;

/** A page that is left open asks again with each call, and the logs are then not read again. */
const kept = new LRUCache<string, Estimate>({
  maxSize: MOST_KEPT_ROWS,
  sizeCalculation: ({ coefficients }) => coefficients.length + 1,
});

/** The printed table of each, or null where its log no longer holds it. They are ordered by run. */
export async function tablesOf(project: Project, tried: readonly Tried[]): Promise<(Estimate | null)[]> {
  const tables: (Estimate | null)[] = [];
  let read: { runId: string; models: Estimate[] } | undefined;
  for (const { run, index, model } of tried) {
    const key = JSON.stringify([project.name, project.encoding, run.id, index, model.hash]);
    let table = kept.get(key);
    if (table === undefined) {
      if (read?.runId !== run.id)
        read = { runId: run.id, models: (await workOf(project, run))?.estimates.filter(isModel) ?? [] };
      // Its texts are slices of the log, and would keep all of that in memory.
      table = structuredClone(read.models[index]);
      if (table) kept.set(key, table);
    }
    tables.push(table ?? null);
  }
  return tables;
}
