import { alg, Graph } from '@dagrejs/graphlib';
import { getOrAdd } from '../base/collections.ts';
import { byPath, isDue, isOutside } from '../model/file-states.ts';
import { type DoFile, type Lineage, lastCall } from './lineage.ts';
import type { Assessment } from './states.ts';

/**
 * The do-files to run again, each after those whose files it reads. A stage of several is a cycle: no order satisfies
 * it, so they stand as they last ran.
 */
export function runOrder(lineage: Lineage, states: ReadonlyMap<string, Assessment>): string[][] {
  const needsRun = (path: string | undefined): boolean => path !== undefined && isDue(states.get(path)?.state);
  // Left out: a do-file that will run again inside its caller, and one outside the project that wrote nothing.
  const due = [...lineage.doFiles]
    .filter(([path]) => needsRun(path) && !needsRun(lastCall(lineage, path)?.path))
    .filter(([path, { writes }]) => writes.size > 0 || !isOutside(path))
    .sort(([a], [b]) => byPath(a, b))
    .map(([, doFile]) => doFile);
  const writers = new Map<string, number[]>();
  const graph = new Graph();
  for (const [index, { writes }] of due.entries()) {
    graph.setNode(String(index));
    for (const path of writes.keys()) getOrAdd(writers, path, () => []).push(index);
  }
  const at = (index: number | string): DoFile => due[Number(index)] as DoFile;
  for (const [index, reader] of due.entries())
    for (const path of reader.reads.keys())
      for (const other of writers.get(path) ?? [])
        if (waitsFor(reader, at(other), path)) graph.setEdge(String(index), String(other));

  return alg.tarjan(graph).map((stage) =>
    stage
      .map((index) => at(index).latest)
      .sort((a, b) => a.startedAt - b.startedAt)
      .map(({ path }) => path),
  );
}

/** Do-files that each change one file in place are a chain, and not a cycle. */
function waitsFor(reader: DoFile, writer: DoFile, path: string): boolean {
  const [own, other] = [reader.writes.get(path), writer.writes.get(path)];
  return own && other && writer.reads.has(path) ? other.by.startedAt < own.by.startedAt : true;
}
