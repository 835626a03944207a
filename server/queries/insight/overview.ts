import type { Connection, FileActivity, Overview } from '../../../shared/api/insight.ts';
import { firstBy, getOrAdd, newList } from '../../../shared/base/collections.ts';
import { isHiddenFailure, isProblem, returnCodeOf, stopOf } from '../../../shared/model/outcome.ts';
import { isDoFileCall, type Run, targetOf } from '../../../shared/model/run.ts';
import type { Workspace } from '../../store/store.ts';
import { selectRuns } from '../select.ts';
import { countResults, Tally } from './tally.ts';

const MOST_ROWS = 8;

export async function overviewFor(workspace: Workspace, query: string): Promise<Overview> {
  await workspace.readLogs();
  const runs = await selectRuns(workspace, query);
  return overviewOf(
    runs,
    workspace.projects.flatMap((project) => project.connections),
  );
}

export function overviewOf(runs: readonly Run[], connections: readonly Connection[]): Overview {
  const totals = {
    runs: runs.length,
    results: countResults(runs),
    completed: 0,
    hidden_failures: 0,
    completed_unknown: 0,
  };
  const durations = new Map<string, number[]>();
  const [doFiles, dataFiles] = [new Map<string, FileActivity>(), new Map<string, FileActivity>()];
  const [returnCodes, clients] = [new Tally(), new Tally()];
  const messages = new Map<string, string | null>();

  for (const run of runs) {
    if (run.status === 'completed') totals.completed++;
    if (run.status === 'completed' && run.outcome === 'unknown') totals.completed_unknown++;
    if (isHiddenFailure(run)) totals.hidden_failures++;
    if (run.durationMs !== null) getOrAdd(durations, run.tool, newList<number>).push(run.durationMs);
    if (isDoFileCall(run)) countFile(doFiles, run);
    else if (run.kind === 'data_file') countFile(dataFiles, run);
    clients.add(run.client?.name);
    const code = returnCodeOf(run)?.toString();
    returnCodes.add(code);
    if (code) messages.set(code, stopOf(run)?.message ?? null);
  }

  const tools = firstBy(durations, MOST_ROWS, (a, b) => b[1].length - a[1].length);
  const retried = [...doFiles.values()].filter((file) => file.runs > 1);
  return {
    ...totals,
    durations: tools.map(([tool, times]) => ({ tool, runs: times.length, ...percentiles(times) })),
    slowest: firstBy(doFiles.values(), MOST_ROWS, (a, b) => b.longest_ms - a.longest_ms),
    most_retried: firstBy(retried, MOST_ROWS, (a, b) => b.runs - a.runs),
    data_files: firstBy(dataFiles.values(), MOST_ROWS, (a, b) => b.runs - a.runs),
    return_codes: returnCodes
      .commonest(MOST_ROWS)
      .map((code) => ({ ...code, message: messages.get(code.value) ?? null })),
    clients: clients.commonest(MOST_ROWS),
    connections: firstBy(connections, MOST_ROWS, (a, b) => (b.started_at ?? '').localeCompare(a.started_at ?? '')),
    connection_count: connections.length,
  };
}

function countFile(files: Map<string, FileActivity>, run: Run): void {
  const [project, path] = [run.project, targetOf(run)];
  if (path === null) return;
  const file = getOrAdd(files, `${project}\n${path}`, () => ({ project, path, runs: 0, problems: 0, longest_ms: 0 }));
  file.runs++;
  if (isProblem(run)) file.problems++;
  file.longest_ms = Math.max(file.longest_ms, run.durationMs ?? 0);
}

/** By nearest rank, so that each figure is the duration of a real run. */
function percentiles(times: readonly number[]): { p50: number; p90: number; p99: number; max: number } {
  const sorted = Float64Array.from(times).sort();
  const at = (percent: number): number => sorted[Math.ceil((percent * sorted.length) / 100) - 1] ?? 0;
  return { p50: at(50), p90: at(90), p99: at(99), max: at(100) };
}
