import { uptime } from 'node:os';
import { DAY, SECOND } from '../../shared/base/time.ts';
import { isStillRunning } from '../../shared/model/progress.ts';
import type { Run } from '../../shared/model/run.ts';
import type { StoredRun } from './run-table.ts';
import { settle } from './run-table.ts';

/** Runs without an ending that are older than this are not watched for log growth. */
const WATCHED_FOR = 7 * DAY;

interface Observed {
  logSize: number | null;
  logGrewAt: number | null;
  /** Once it is gone, its id may pass to any other process. */
  serverIsGone: boolean;
}

export interface LivenessProbes {
  wasWrittenHere(run: Run): boolean;
  logSize(run: Run): number | null;
}

/** Decides whether each run without an ending is `running` or `incomplete`. */
export class Liveness {
  readonly #probes: LivenessProbes;
  readonly #observed = new WeakMap<Run, Observed>();

  constructor(probes: LivenessProbes) {
    this.#probes = probes;
  }

  /** Returns whether its status or its log changed. */
  update(run: StoredRun, now: number): boolean {
    const observed = this.#observed.get(run) ?? { logSize: null, logGrewAt: null, serverIsGone: false };
    const isFirstLook = !this.#observed.has(run);
    this.#observed.set(run, observed);

    const processAlive = this.#isServerAlive(run, observed, now);
    const logSize = processAlive || now - run.startedAt < WATCHED_FOR ? this.#probes.logSize(run) : null;
    const logChanged = !isFirstLook && logSize !== null && logSize !== observed.logSize;
    // A log that turns up whole, as when a folder is copied, has not been seen to grow.
    if (logSize !== null && logSize > (observed.logSize ?? Infinity)) observed.logGrewAt = now;
    observed.logSize = logSize;

    const before = run.status;
    run.status = isStillRunning(run, { now, processAlive, logGrewAt: observed.logGrewAt }) ? 'running' : 'incomplete';
    if (logChanged || run.status !== before) run.logIsCurrent = false;
    settle(run);
    return logChanged || run.status !== before;
  }

  #isServerAlive(run: Run, observed: Observed, now: number): boolean | null {
    const beganSinceBoot = run.startedAt >= now - uptime() * SECOND;
    if (run.processId === null || !beganSinceBoot || !this.#probes.wasWrittenHere(run)) return null;
    observed.serverIsGone ||= !processExists(run.processId);
    return !observed.serverIsGone;
  }
}

function processExists(id: number): boolean {
  try {
    // Signal 0 is not delivered: it only asks whether it could be.
    return process.kill(id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
