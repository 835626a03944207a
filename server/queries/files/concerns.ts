import type { ConcernGroup, Concern as WordedConcern } from '../../../shared/api/attention.ts';
import { noticeDetails } from '../../../shared/labels/notices.ts';
import { type Message, message, shortened } from '../../../shared/messages/message.ts';
import { NOTICES, type NoticeCode, noticesOf } from '../../../shared/model/notices.ts';
import { byTime } from '../../../shared/model/order.ts';
import { isUnresolved, stopOf } from '../../../shared/model/outcome.ts';
import { aimOf, type Run } from '../../../shared/model/run.ts';
import type { Workspace } from '../../store/store.ts';
import { type ChangedPair, changedResultsAmong } from './changed-results.ts';

export interface FoundConcern extends Omit<WordedConcern, 'run' | 'sentences'> {
  readonly run: Run;
  readonly sentences: readonly Message[];
}

/** The next attempt makes these moot, whereas a file that was written stays written. */
const PASSING: readonly NoticeCode[] = ['error_ignored', 'not_converged', 'exited_early'];
const GRAVEST_FIRST: readonly FoundConcern['kind'][] = ['sign_changed', ...NOTICES, 'numbers_changed'];
const NO_PLACE = { command: null, line: null, path: null, earlier_run_id: null };

/** What needs attention among these runs, which are oldest first and up to date with their logs. */
export async function concernsAmong(
  workspace: Workspace,
  runs: readonly Run[],
  mostComparisons: number,
): Promise<Record<ConcernGroup, FoundConcern[]> & { uncompared: number }> {
  const { pairs, uncompared } = await changedResultsAmong(workspace, runs, mostComparisons);
  const noticed = runs.filter((run) => noticesOf(run).length > 0);
  const latestAttempts = new Set(latestOfEach(runs.filter((run) => run.work !== null && run.result !== 'running')));
  const having = (code: NoticeCode): Run[] => noticed.filter((run) => noticesOf(run).includes(code));
  const concerns = {
    overwritten: having('overwrote_input').flatMap((run) => ofNotice(run, 'overwrote_input')),
    changed: pairs.map(ofChange),
    unresolved: latestOfEach(runs.filter(isUnresolved)).map(ofProblem),
    noticed: [
      ...PASSING.flatMap((code) => having(code).flatMap((run) => (latestAttempts.has(run) ? ofNotice(run, code) : []))),
      ...latestOfEach(having('wrote_outside_project')).flatMap((run) => ofNotice(run, 'wrote_outside_project')),
    ],
  };
  for (const group of Object.values(concerns)) group.sort((a, b) => rankOf(a) - rankOf(b) || byTime(b.run, a.run));
  return { ...concerns, uncompared };
}

function latestOfEach(runs: readonly Run[]): Run[] {
  return [...new Map(runs.map((run) => [`${run.project}\n${run.tool}\n${aimOf(run)}`, run])).values()];
}

/** A do-file that failed comes before another call that did, and both before what is merely unclear. */
function rankOf({ kind, run }: FoundConcern): number {
  if (kind !== 'unresolved') return GRAVEST_FIRST.indexOf(kind);
  return run.result === 'unclear' ? 2 : Number(run.kind !== 'do_file');
}

export function ofProblem(run: Run): FoundConcern {
  const stop = stopOf(run);
  const flagged = run.decisions?.flatMap(({ findings }) => findings).find(({ line }) => line !== null);
  const sentences = stop?.message
    ? [
        message('project.stop.message', { text: shortened(stop.message, 200) }),
        ...(stop.do_file ? [message('project.stop.inside', { file: shortened(stop.do_file) })] : []),
      ]
    : [run.format.sentence(run)];
  const line = stop?.code_lines?.[0] ?? flagged?.line ?? null;
  return { ...NO_PLACE, kind: 'unresolved', run, sentences, command: stop?.command ?? null, line };
}

function ofNotice(run: Run, wanted: NoticeCode): FoundConcern[] {
  return noticeDetails(run)
    .filter(({ code }) => code === wanted)
    .map(({ code, message: said, source, path }) => ({
      ...NO_PLACE,
      kind: code,
      run,
      sentences: [said],
      line: source?.code_lines?.[0] ?? null,
      path,
    }));
}

function ofChange({ run, earlier, change }: ChangedPair): FoundConcern {
  const [notice] = ofNotice(run, 'results_changed');
  const sentences = [...(change?.sentences ?? []), ...(notice?.sentences ?? [])];
  return {
    ...NO_PLACE,
    kind: change?.flipsSign ? 'sign_changed' : (notice?.kind ?? 'numbers_changed'),
    run,
    sentences: sentences.length > 0 ? sentences : [message('project.change.uncompared')],
    path: notice?.path ?? null,
    earlier_run_id: earlier.id,
  };
}
