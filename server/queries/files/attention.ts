import type { Attention, ConcernList } from '../../../shared/api/attention.ts';
import type { Say } from '../../../shared/messages/wording.ts';
import { isUnresolved } from '../../../shared/model/outcome.ts';
import type { Workspace } from '../../store/store.ts';
import { selectRuns } from '../select.ts';
import { summarize } from '../summary.ts';
import { concernsAmong, type FoundConcern } from './concerns.ts';

const MOST_IN_A_GROUP = 50;
const MOST_COMPARISONS = 60;

export async function attentionOf(workspace: Workspace, query: string, say: Say): Promise<Attention> {
  await workspace.readLogs();
  const runs = await selectRuns(workspace, query);
  const { overwritten, changed, unresolved, noticed, uncompared } = await concernsAmong(
    workspace,
    runs,
    MOST_COMPARISONS,
  );
  const worded = (concerns: readonly FoundConcern[]): ConcernList => ({
    total: concerns.length,
    items: concerns.slice(0, MOST_IN_A_GROUP).map((concern) => ({
      ...concern,
      run: summarize(concern.run),
      sentences: concern.sentences.map((sentence) => say(sentence)),
    })),
  });
  return {
    runs: runs.length,
    unresolved_runs: runs.filter(isUnresolved).length,
    put_right_runs: runs.filter((run) => run.putRightBy !== null).length,
    uncompared_changes: uncompared,
    concerns: {
      overwritten: worded(overwritten),
      unresolved: worded(unresolved),
      changed: worded(changed),
      noticed: worded(noticed),
    },
  };
}
