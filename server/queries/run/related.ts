import type { Related } from '../../../shared/api/run-view.ts';
import type { History } from '../../../shared/api/runs.ts';
import { HOUR } from '../../../shared/base/time.ts';
import { logNameOf } from '../../../shared/formats/statamcp/ledger.ts';
import { indexInTime } from '../../../shared/model/order.ts';
import { isStataDo, type Run } from '../../../shared/model/run.ts';
import type { LogClaims } from '../../store/logs/log-claims.ts';
import { summarize } from '../summary.ts';

const NEXT_CALLS = 3;
const MOST_LISTED = 20;
const SESSION_REACH = 100;
const MOST_ATTEMPTS = 500;

/** The runs of a run's project, oldest first, and what is needed to summarize them truthfully. */
export interface Neighbourhood {
  readonly runs: readonly Run[];
  readonly claims: LogClaims;
  /** Reads the run's log, if its outcome is waiting for that. */
  resolve(run: Run): Run;
}

export const UNRELATED: Related = {
  previous_attempt: null,
  next_attempt: null,
  next_calls: [],
  read_by: [],
  log_of: null,
  session_calls: [],
  repeats: [],
};

export function relatedRuns(run: Run, { runs, claims, resolve }: Neighbourhood): Related {
  const index = indexInTime(runs, run);
  const describe = (other: Run): ReturnType<typeof summarize> => summarize(resolve(other));
  const earlier = (count: number, test: (other: Run) => boolean): Run[] =>
    collect(runs, index, -1, count, test).reverse();
  const later = (count: number, test: (other: Run) => boolean, until?: number): Run[] =>
    collect(runs, index, 1, count, test, until);

  const afterBlock =
    run.status === 'blocked' ? later(NEXT_CALLS, (other) => isSameCaller(run, other), run.startedAt + HOUR) : [];
  const related = { ...UNRELATED, next_calls: afterBlock.map(describe) };
  const { call, logName } = run;
  if (call) {
    const inSession = (other: Run): boolean => call.sessionId !== null && other.call?.sessionId === call.sessionId;
    const isRepeat = (other: Run): boolean =>
      call.argumentsHash !== null && other.tool === run.tool && other.call?.argumentsHash === call.argumentsHash;
    related.session_calls = [...earlier(SESSION_REACH, inSession), run, ...later(SESSION_REACH, inSession)].map(
      describe,
    );
    related.repeats = [...earlier(MOST_LISTED, isRepeat), ...later(MOST_LISTED, isRepeat)].map((other) => ({
      ...describe(other),
      same_result: call.resultHash && other.call?.resultHash ? call.resultHash === other.call.resultHash : null,
    }));
  } else if (isStataDo(run)) {
    const isAttempt = (other: Run): boolean => isAttemptAt(run, other);
    const readsItsLog = (other: Run): boolean => namesLog(other, logName) && writerOfLogRead(other, claims) === run;
    related.previous_attempt = earlier(1, isAttempt).map(describe)[0] ?? null;
    related.next_attempt = later(1, isAttempt).map(describe)[0] ?? null;
    related.read_by =
      logName === null ? [] : later(MOST_LISTED, readsItsLog, replacedAt(run, logName, claims)).map(describe);
  } else {
    const writer = writerOfLogRead(run, claims);
    related.log_of = writer && describe(writer);
  }
  return related;
}

/** Every attempt at the run's do-file, blocked ones too. */
export function historyOf(run: Run, { runs, resolve }: Neighbourhood): History {
  const attempts = runs.filter((other) => other === run || isAttemptAt(run, other));
  const skipped = Math.max(0, Math.min(attempts.indexOf(run) - MOST_ATTEMPTS / 2, attempts.length - MOST_ATTEMPTS));
  const shown = attempts.slice(skipped, skipped + MOST_ATTEMPTS);
  return { attempts: shown.map((attempt) => summarize(resolve(attempt))), skipped, total: attempts.length };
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
  return other.client?.name === run.client?.name && other.call?.sessionId === run.call?.sessionId;
}

function namesLog(reader: Run, logName: string | null): boolean {
  return reader.tool === 'read_log' && logName !== null && (reader.source?.path.includes(logName) ?? false);
}

function replacedAt(run: Run, logName: string, claims: LogClaims): number | undefined {
  return claims.claimants(logName).find((other) => other.startedAt > run.startedAt && other.replacesLog)?.startedAt;
}

/** The run whose output stood under the log's name when `reader` read it. */
function writerOfLogRead(reader: Run, claims: LogClaims): Run | null {
  const path = reader.source?.path ?? '';
  if (reader.tool !== 'read_log' || reader.status !== 'completed' || !/(?:^|\/)stata-mcp-log\/[^/]+$/.test(path))
    return null;
  const before = claims.claimants(logNameOf(path)).filter((run) => run.startedAt <= reader.startedAt);
  return before.findLast((run) => run.replacesLog) ?? before[0] ?? null;
}
