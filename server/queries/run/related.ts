import type { Related } from '../../../shared/api/run-view.ts';
import type { History, RunSummary } from '../../../shared/api/runs.ts';
import { HOUR } from '../../../shared/base/time.ts';
import { indexInTime } from '../../../shared/model/order.ts';
import { isDoFileCall, type Run } from '../../../shared/model/run.ts';
import type { Project } from '../../store/store.ts';
import { summariesNow, summarize } from '../summary.ts';

const NEXT_CALLS = 3;
const MOST_LISTED = 20;
/** The turns that come within so many calls of a run are shown, and shown whole up to the second limit. */
const SESSION_REACH = 100;
const TURN_REACH = 1000;
const MOST_ATTEMPTS = 500;

export const UNRELATED: Related = {
  previous_attempt: null,
  next_attempt: null,
  next_calls: [],
  read_by: [],
  log_of: null,
  put_right_by: null,
  session_calls: [],
  session_size: 0,
  turns: [],
  repeats: [],
};

export async function relatedRuns(project: Project, run: Run): Promise<Related> {
  const describe = async (other: Run | null | undefined): Promise<RunSummary | null> =>
    other ? ((await summariesNow(project, [other]))[0] ?? null) : null;
  const attempts = attemptsAt(project, run);
  const index = indexInTime(attempts, run);
  return {
    previous_attempt: await describe(attempts[index - 1]),
    next_attempt: await describe(attempts[index + 1]),
    next_calls: await summariesNow(project, run.status === 'blocked' ? nextCalls(project.runs, run) : []),
    read_by: await readersOf(project, run),
    log_of: await describe(run.logOf),
    put_right_by: await describe(run.putRightBy),
    ...sessionOf(project, run),
    repeats: repeatsOf(project, run),
  };
}

/** Every attempt at the run's do-file, blocked ones too. */
export async function historyOf(project: Project, run: Run): Promise<Omit<History, 'edits'>> {
  const attempts = attemptsAt(project, run);
  const index = indexInTime(attempts, run);
  const skipped = Math.max(0, Math.min(index - MOST_ATTEMPTS / 2, attempts.length - MOST_ATTEMPTS));
  const shown = attempts.slice(skipped, skipped + MOST_ATTEMPTS);
  const summaries = await summariesNow(project, shown);
  const disagreements = shown.flatMap(({ id, changedResults }) =>
    changedResults ? { earlier: changedResults.earlierId, later: id } : [],
  );
  return { attempts: summaries, disagreements, skipped, total: attempts.length };
}

function attemptsAt(project: Project, run: Run): readonly Run[] {
  return isDoFileCall(run) && run.source ? project.runsWith('doFile', run.source.path) : [run];
}

/** The ledgers have no session id, so the client's own name is the closest thing to one. */
function nextCalls(runs: readonly Run[], run: Run): Run[] {
  const found: Run[] = [];
  for (let index = indexInTime(runs, run) + 1; found.length < NEXT_CALLS; index++) {
    const other = runs[index];
    if (other === undefined || other.startedAt > run.startedAt + HOUR) break;
    if (other.client?.name === run.client?.name && other.agent?.sessionId === run.agent?.sessionId) found.push(other);
  }
  return found;
}

async function readersOf(project: Project, run: Run): Promise<RunSummary[]> {
  const readers = project.runsWith('logRead', isDoFileCall(run) ? (run.logName ?? project.logs.find(run).name) : null);
  const from = indexInTime(readers, run);
  const next = await summariesNow(project, readers.slice(from, from + MOST_LISTED));
  return next.filter(({ log_of }) => log_of === run.id);
}

function sessionOf(project: Project, run: Run): Pick<Related, 'session_calls' | 'session_size' | 'turns'> {
  const session = project.runsWith('session', run.agent?.sessionId ?? null);
  const turnOf = (call: Run): string | null => call.agent?.turnId ?? null;
  const sizes = new Map(around(session, run, SESSION_REACH).map((call) => [turnOf(call), 0]));
  const inTurns = session.filter((call) => sizes.has(turnOf(call)));
  for (const call of inTurns) sizes.set(turnOf(call), (sizes.get(turnOf(call)) ?? 0) + 1);
  return {
    session_calls: around(inTurns, run, TURN_REACH).map(summarize),
    session_size: session.length,
    turns: [...sizes].map(([turn_id, calls]) => ({ turn_id, calls })),
  };
}

function repeatsOf(project: Project, run: Run): Related['repeats'] {
  const alike = project.runsWith('arguments', run.agent?.argumentsHash ?? null).filter(({ tool }) => tool === run.tool);
  const result = run.agent?.resultHash;
  return around(alike, run, MOST_LISTED)
    .filter((other) => other !== run)
    .map((other) => ({
      ...summarize(other),
      same_result: result && other.agent?.resultHash ? result === other.agent.resultHash : null,
    }));
}

function around(runs: readonly Run[], run: Run, reach: number): Run[] {
  const index = indexInTime(runs, run);
  return runs.slice(Math.max(0, index - reach), index + reach + 1);
}
