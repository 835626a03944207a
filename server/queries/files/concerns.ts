import type { ConcernGroup, Concern as WordedConcern } from '../../../shared/api/attention.ts';
import { type Message, message, shortened } from '../../../shared/messages/message.ts';
import { NOTICES } from '../../../shared/model/notices.ts';
import { byTime } from '../../../shared/model/order.ts';
import { isUnresolved, stopOf } from '../../../shared/model/outcome.ts';
import { aimOf, type Run } from '../../../shared/model/run.ts';
import type { Workspace } from '../../store/store.ts';

export interface Concern extends Omit<WordedConcern, 'run' | 'sentences'> {
  readonly run: Run;
  readonly sentences: readonly Message[];
}

const GRAVEST_FIRST: readonly Concern['kind'][] = ['sign_changed', ...NOTICES, 'numbers_changed'];
const NO_PLACE = { line: null, path: null, earlier_run_id: null };

/** What needs attention among these runs, which are oldest first and up to date with their logs. */
export async function concernsAmong(
  _workspace: Workspace,
  runs: readonly Run[],
): Promise<Record<ConcernGroup, Concern[]>> {
  const unresolved = latestOfEach(runs.filter(isUnresolved)).map(ofProblem);
  const concerns = { overwritten: [], changed: [], unresolved, noticed: [] };
  for (const group of Object.values(concerns)) group.sort((a, b) => rankOf(a) - rankOf(b) || byTime(b.run, a.run));
  return concerns;
}

function latestOfEach(runs: readonly Run[]): Run[] {
  return [...new Map(runs.map((run) => [`${run.project}\n${run.tool}\n${aimOf(run)}`, run])).values()];
}

/** A do-file that failed comes before another call that did, and both before what is merely unclear. */
function rankOf({ kind, run }: Concern): number {
  if (kind !== 'unresolved') return GRAVEST_FIRST.indexOf(kind);
  return run.result === 'unclear' ? 2 : Number(run.kind !== 'do_file');
}

export function ofProblem(run: Run): Concern {
  const stop = stopOf(run);
  const flagged = run.decisions?.flatMap(({ findings }) => findings).find(({ line }) => line !== null);
  const sentences = stop?.message
    ? [
        message('project.stop.message', { text: shortened(stop.message, 200) }),
        ...(stop.command ? [message('project.stop.command', { command: shortened(stop.command) })] : []),
      ]
    : [run.format.sentence(run)];
  return { ...NO_PLACE, kind: 'unresolved', run, sentences, line: stop?.code_lines?.[0] ?? flagged?.line ?? null };
}
