import type { Related } from '../../../shared/api/run-view.ts';
import type { History, RunSummary } from '../../../shared/api/runs.ts';
import { HOUR } from '../../../shared/base/time.ts';
import { indexInTime } from '../../../shared/model/order.ts';
import { isStataDo, type Run } from '../../../shared/model/run.ts';
import { fileName, logNameOf, parentFolder } from '../../../shared/text/paths.ts';
import type { Project } from '../../store/store.ts';
import { summariesNow, summarize } from '../summary.ts';

const NEXT_CALLS = 3;
const MOST_LISTED = 20;
const SESSION_REACH = 100;
const MOST_ATTEMPTS = 500;

export const UNRELATED: Related = {
  previous_attempt: null,
  next_attempt: null,
  next_calls: [],
  read_by: [],
  log_of: null,
  session_calls: [],
  repeats: [],
};

export async function relatedRuns(project: Project, run: Run): Promise<Related> {
  const { runs, logs } = project;
  const index = indexInTime(runs, run);
  const describe = (others: readonly Run[]): Promise<RunSummary[]> => summariesNow(project, others);
  const earlier = (count: number, test: (other: Run) => boolean): Run[] =>
    collect(runs, index, -1, count, test).reverse();
  const later = (count: number, test: (other: Run) => boolean, until?: number): Run[] =>
    collect(runs, index, 1, count, test, until);

  const afterBlock =
    run.status === 'blocked' ? later(NEXT_CALLS, (other) => isSameCaller(run, other), run.startedAt + HOUR) : [];
  const related = { ...UNRELATED, next_calls: await describe(afterBlock) };
  const { agent, logName } = run;
  if (agent) {
    const inSession = (other: Run): boolean => agent.sessionId !== null && other.agent?.sessionId === agent.sessionId;
    const isRepeat = (other: Run): boolean =>
      agent.argumentsHash !== null && other.tool === run.tool && other.agent?.argumentsHash === agent.argumentsHash;
    related.session_calls = await describe([
      ...earlier(SESSION_REACH, inSession),
      run,
      ...later(SESSION_REACH, inSession),
    ]);
    related.repeats = [...earlier(MOST_LISTED, isRepeat), ...later(MOST_LISTED, isRepeat)].map((other) => ({
      ...summarize(other),
      same_result: agent.resultHash && other.agent?.resultHash ? agent.resultHash === other.agent.resultHash : null,
    }));
  } else if (isStataDo(run)) {
    const isAttempt = (other: Run): boolean => isAttemptAt(run, other);
    const readsItsLog = (other: Run): boolean => namesLog(other, logName) && writerOfLogRead(other, logs) === run;
    related.previous_attempt = (await describe(earlier(1, isAttempt)))[0] ?? null;
    related.next_attempt = (await describe(later(1, isAttempt)))[0] ?? null;
    related.read_by =
      logName === null ? [] : await describe(later(MOST_LISTED, readsItsLog, replacedAt(run, logName, logs)));
  } else {
    const writer = writerOfLogRead(run, logs);
    related.log_of = writer && ((await describe([writer]))[0] ?? null);
  }
  return related;
}

/** Every attempt at the run's do-file, blocked ones too. */
export async function historyOf(project: Project, run: Run): Promise<Omit<History, 'edits'>> {
  const attempts = project.runs.filter((other) => other === run || isAttemptAt(run, other));
  const skipped = Math.max(0, Math.min(attempts.indexOf(run) - MOST_ATTEMPTS / 2, attempts.length - MOST_ATTEMPTS));
  const shown = attempts.slice(skipped, skipped + MOST_ATTEMPTS);
  return { attempts: await summariesNow(project, shown), skipped, total: attempts.length };
}

function collect(
  runs: readonly Run[],
  from: number,
  step: 1 | -1,
  count: number,
  test: (run: Run) => boolean,
  until = Infinity,
): Run[] {
  const found: Run[] = [];
  for (let index = from + step; found.length < count; index += step) {
    const run = runs[index];
    if (run === undefined || run.startedAt > until) break;
    if (test(run)) found.push(run);
  }
  return found;
}

function isAttemptAt(run: Run, other: Run): boolean {
  return run.source !== null && other.source?.path === run.source.path && isStataDo(other);
}

/** The ledgers have no session id, so the client's own name is the closest thing to one. */
function isSameCaller(run: Run, other: Run): boolean {
  return other.client?.name === run.client?.name && other.agent?.sessionId === run.agent?.sessionId;
}

function namesLog(reader: Run, logName: string | null): boolean {
  return reader.kind === 'log' && logName !== null && (reader.source?.path.includes(logName) ?? false);
}

function replacedAt(run: Run, logName: string, logs: Project['logs']): number | undefined {
  return logs.claimants(logName).find((other) => other.startedAt > run.startedAt && other.replacesLog)?.startedAt;
}

/** The run whose output stood under the log's name when `reader` read it. */
function writerOfLogRead(reader: Run, logs: Project['logs']): Run | null {
  const path = reader.source?.path ?? '';
  const isInLogFolder = fileName(parentFolder(path)) === reader.format.attachments?.logs;
  if (reader.kind !== 'log' || reader.status !== 'completed' || !isInLogFolder) return null;
  const before = logs.claimants(logNameOf(path)).filter((run) => run.startedAt <= reader.startedAt);
  return before.findLast((run) => run.replacesLog) ?? before[0] ?? null;
}
