import { SECOND } from '../../shared/base/time.ts';
import type { Run } from '../../shared/model/run.ts';
import type { Delivery } from './otlp.ts';

/** A run's root span is written just after its ending. Sent any sooner, it would be replaced by a made-up one. */
const SETTLING_MS = SECOND;
const RETRY_MS = 5 * SECOND;

/** Sees to it that each run is sent once, when it is over, and again only if it did not reach the backend. */
export class Outbox {
  delivered = 0;
  readonly #waiting = new Map<string, { run: Run; dueAt: number }>();
  readonly #settled = new Set<string>();
  readonly #rejected: Run[] = [];
  #retryAt = 0;

  get undelivered(): Run[] {
    return [...this.#rejected, ...Array.from(this.#waiting.values(), ({ run }) => run)];
  }

  add(changed: readonly Run[], now: number): void {
    for (const run of changed) {
      const key = keyOf(run);
      const endedAt = run.durationMs === null ? now : Math.min(now, run.startedAt + run.durationMs);
      if (run.status === 'running') this.#waiting.delete(key);
      else if (!this.#settled.has(key)) this.#waiting.set(key, { run, dueAt: endedAt + SETTLING_MS });
    }
  }

  due(now: number): Run[] {
    if (now < this.#retryAt) return [];
    return [...this.#waiting.values()].flatMap(({ run, dueAt }) => (dueAt <= now ? run : []));
  }

  settle(sent: readonly Run[], { delivered, undelivered, rejected, cause }: Delivery, now: number): void {
    for (const key of sent.slice(0, delivered + rejected).map(keyOf)) {
      this.#waiting.delete(key);
      this.#settled.add(key);
    }
    this.delivered += delivered;
    this.#rejected.push(...undelivered.slice(0, rejected));
    if (cause !== null && rejected === 0) this.#retryAt = now + RETRY_MS;
  }
}

function keyOf(run: Run): string {
  return `${run.project} ${run.id}`;
}
