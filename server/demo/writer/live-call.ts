import type { Micros } from './encoding.ts';
import type { Playback, RunRecorder } from './run-recorder.ts';

/** A call that has begun. Its records carry the times planned for them, however fast it is played. */
export class LiveCall {
  readonly #run: RunRecorder;
  readonly #playback: Playback;
  #nextWriteAt: Micros | undefined;

  constructor(run: RunRecorder, playback: Playback) {
    this.#run = run;
    this.#playback = playback;
    this.step();
  }

  get runId(): string {
    return this.#run.id;
  }

  get ended(): boolean {
    return this.#nextWriteAt === undefined;
  }

  /** How far the call has got, in epoch milliseconds. */
  get time(): number {
    return Math.ceil(this.#run.now / 1000);
  }

  /** Writes the next thing: a command's output, a watchdog record or the ending. */
  step(): void {
    const next = this.#playback.next();
    this.#nextWriteAt = next.done ? undefined : next.value;
  }

  /** Writes everything that is due by this time, in epoch milliseconds. */
  advanceTo(time: number): void {
    while (this.#nextWriteAt !== undefined && this.#nextWriteAt <= time * 1000) this.step();
  }

  end(): void {
    this.advanceTo(Number.POSITIVE_INFINITY);
  }
}
