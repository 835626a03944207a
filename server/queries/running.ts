import type { Running, RunningCall } from '../../shared/api/stata.ts';
import { isoTimeOrNull } from '../../shared/base/time.ts';
import { byTime } from '../../shared/model/order.ts';
import { launchOf } from '../../shared/model/progress.ts';
import type { Run } from '../../shared/model/run.ts';
import type { Workspace } from '../store/store.ts';
import { progressOf } from './log/progress.ts';
import { summarize } from './summary.ts';

const MOST_CALLS = 50;

export function runningCalls(workspace: Workspace): Running {
  const running = workspace.projects.flatMap((project) =>
    [...project.unendedRuns].filter((run) => run.status === 'running'),
  );
  const describe = (run: Run): RunningCall => ({
    ...summarize(run),
    launched_at: isoTimeOrNull(launchOf(run)),
    timeout_seconds: run.timeoutSeconds,
    log: progressOf(workspace.project(run.project), run),
  });
  return { calls: running.sort(byTime).slice(0, MOST_CALLS).map(describe), total: running.length };
}
