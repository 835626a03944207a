import { DAY, SECOND } from '../../../shared/base/time.ts';
import { hasEnded, type Run } from '../../../shared/model/run.ts';

/** A run's root span is written just after its ending. Sent any sooner, it would be replaced by a made-up one. */
const SETTLING_MS = SECOND;
/** A backend keeps the first span that it gets under an id, so a run that has merely gone quiet is given time to end. */
const QUIET_MS = DAY;

/** Says which runs to send while following: each when it is over, and once more if it ends after it was given up on. */
export class Outbox {
  readonly #waiting = new Map<string, { run: Run; dueAt: number }>();
  /** Whether each run that was taken had its ending by then. */
  readonly #taken = new Map<string, boolean>();

  readonly #isAbandoned: (run: Run) => boolean;

  /** `isAbandoned` tells of a run without an ending that it will never get one. */
  constructor(isAbandoned: (run: Run) => boolean) {
    this.#isAbandoned = isAbandoned;
  }

  /** The runs that are waiting for their time. */
  get waiting(): Run[] {
    return Array.from(this.#waiting.values(), ({ run }) => run);
  }

  add(changed: readonly Run[], now: number): void {
    for (const run of changed) {
      const key = keyOf(run);
      const hadEnded = this.#taken.get(key);
      if (run.status === 'running') this.#waiting.delete(key);
      else if (hadEnded === undefined || (!hadEnded && hasEnded(run)))
        this.#waiting.set(key, { run, dueAt: dueAt(run, now) });
    }
  }

  takeDue(now: number): Run[] {
    const due = [...this.#waiting].filter(
      ([, { run, dueAt }]) => dueAt <= now || (!hasEnded(run) && this.#isAbandoned(run)),
    );
    for (const [key, { run }] of due) {
      this.#waiting.delete(key);
      this.#taken.set(key, hasEnded(run));
    }
    return due.map(([, { run }]) => run);
  }
}

function dueAt(run: Run, now: number): number {
  if (!hasEnded(run)) return run.startedAt + QUIET_MS;
  return (run.durationMs === null ? now : Math.min(now, run.startedAt + run.durationMs)) + SETTLING_MS;
}

function keyOf(run: Run): string {
  return `${run.project} ${run.id}`;
}
