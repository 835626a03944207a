import { MINUTE, SECOND } from '../../../shared/base/time.ts';
import { hasAnswered, lastRecordAt } from '../../../shared/model/progress.ts';
import type { Run } from '../../../shared/model/run.ts';
import { hasEnded } from '../../../shared/model/run.ts';
import { type StoredRun, settle } from '../tables/run-table.ts';
import type { ServerState, Servers } from './servers.ts';

const SIGN_OF_LIFE_LASTS = 5 * MINUTE;
/** A Stata whose server was seen to die may write on, but it will never be given an ending. */
const ORPHAN_SIGN_LASTS = 15 * SECOND;
/** Each sweep looks at the logs of this many of the newest calls, of the newest running ones, and of the rest in turn. */
const LOGS_PER_SWEEP = 8;

interface Observed {
  server: ServerState;
  sawServerAlive: boolean;
  /** Undefined until the first look. */
  logSize?: number | null;
  logGrewAt: number | null;
}

export interface LogProbe {
  sizeOf(run: Run): number | null;
  writtenAt(run: Run): number | null;
}

/** Decides whether each run without an ending is `running` or `incomplete`. */
export class Liveness {
  readonly #servers: Servers;
  readonly #logs: LogProbe;
  readonly #observed = new WeakMap<Run, Observed>();
  readonly #since = Date.now();
  #turn = 0;

  constructor(servers: Servers, logs: LogProbe) {
    this.#servers = servers;
    this.#logs = logs;
  }

  /** Takes the runs without an ending, oldest first. Returns those whose status or log has changed. */
  sweep(runs: readonly StoredRun[], now: number): StoredRun[] {
    this.#servers.beginRound();
    const running = runs.filter((run) => run.status === 'running');
    const from = this.#turn < runs.length ? this.#turn : 0;
    this.#turn = from + LOGS_PER_SWEEP;
    const due = new Set([
      ...runs.slice(-LOGS_PER_SWEEP),
      ...running.slice(-LOGS_PER_SWEEP),
      ...runs.slice(from, this.#turn),
    ]);
    return [...new Set([...running, ...due])].filter((run) => this.#update(run, now, due.has(run)));
  }

  /** Takes the runs that a scan has touched. */
  check(runs: Iterable<StoredRun>, now: number): void {
    this.#servers.beginRound();
    for (const run of runs) if (!hasEnded(run)) this.#update(run, now, true);
  }

  /** Returns whether its status or its log changed. */
  #update(run: StoredRun, now: number, looksAtLog: boolean): boolean {
    const observed = this.#observed.get(run) ?? { server: 'unknown', sawServerAlive: false, logGrewAt: null };
    this.#observed.set(run, observed);

    const before = observed.server;
    observed.server = this.#servers.stateOf(run, before);
    observed.sawServerAlive ||= observed.server === 'alive';
    const hasJustDied = observed.server === 'dead' && before !== 'dead';
    const logChanged = (looksAtLog || hasJustDied) && this.#lookAtLog(run, observed, now);
    if (hasJustDied) observed.logGrewAt = null;

    const status = isStillRunning(run, observed, now) ? 'running' : 'incomplete';
    if (!logChanged && status === run.status) return false;
    run.status = status;
    run.logIsCurrent = false;
    settle(run);
    return true;
  }

  /** A call that begins under watch with no process to be found has its server out of sight, as in a container. */
  isAbandoned(run: Run): boolean {
    const observed = this.#observed.get(run);
    return observed?.server === 'dead' && (observed.sawServerAlive || run.startedAt < this.#since);
  }

  #lookAtLog(run: Run, observed: Observed, now: number): boolean {
    const [before, size] = [observed.logSize, this.#logs.sizeOf(run)];
    observed.logSize = size;
    // A log that turns up whole, as when a folder is copied, has not been seen to grow.
    if (size !== null && size > (before ?? Infinity)) observed.logGrewAt = now;
    else if (before === undefined && observed.server === 'elsewhere') observed.logGrewAt = this.#logs.writtenAt(run);
    return before !== undefined && size !== null && size !== before;
  }
}

/** Stata can be silent for hours, so a live server settles it. A log that grows overrules one that cannot be found. */
function isStillRunning(run: Run, { server, sawServerAlive, logGrewAt }: Observed, now: number): boolean {
  if (hasAnswered(run)) return false;
  if (server === 'alive') return true;
  const lasts = server === 'dead' && sawServerAlive ? ORPHAN_SIGN_LASTS : SIGN_OF_LIFE_LASTS;
  const isRecent = (time: number | null): boolean => time !== null && Math.abs(now - time) < lasts;
  return isRecent(logGrewAt) || (server !== 'dead' && isRecent(lastRecordAt(run)));
}
