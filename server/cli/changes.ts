import type { Run } from '../../shared/model/run.ts';
import { selectRuns } from '../queries/select.ts';
import type { Workspace } from '../store/store.ts';
import { tellUnexpected } from './terminal.ts';

/**
 * Gives the matching runs, oldest first, and then, until the process is stopped, those that have changed since. While
 * the caller is busy, changes are gathered by run, so a slow reader costs no more memory than the runs themselves.
 */
export async function* matchingChanges(workspace: Workspace, query: string): AsyncGenerator<readonly Run[]> {
  let changed: Set<Run> | null = null;
  let wake = (): void => undefined;
  workspace.on('runs', (runs) => {
    for (const run of runs) changed?.add(run);
  });
  workspace.on('reset', () => {
    changed = null;
  });
  workspace.on('scanned', () => wake());
  const stop = workspace.follow(tellUnexpected);
  try {
    for (;;) {
      const among: Run[] | undefined = changed ? [...changed] : undefined;
      changed = new Set();
      yield [...(await selectRuns(workspace, query, among))];
      if (changed?.size === 0) await new Promise<void>((resolve) => (wake = resolve));
    }
  } finally {
    stop();
  }
}
