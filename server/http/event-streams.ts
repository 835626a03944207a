import { PassThrough, type Readable } from 'node:stream';
import type { ServerStatus } from '../../shared/api/status.ts';
import { summarize } from '../queries/summary.ts';
import type { Workspace } from '../store/store.ts';

/** A client that has fallen this far behind is dropped. It refetches when it comes back. */
const MOST_UNSENT_BYTES = 1024 * 1024;
/** More would not fit in what a client may leave unread, and are quicker to refetch. */
const MOST_RUNS_PER_EVENT = 500;
const STATUS_EVERY_MS = 200;
/** Lets tunnels keep the connection, and lets the page notice one that has died. */
const QUIET_AT_MOST_MS = 10_000;

/** Server-sent events for every connected client. Each event is serialized once. */
export class EventStreams {
  readonly #streams = new Set<PassThrough>();
  readonly #status: () => ServerStatus;
  #timer: NodeJS.Timeout | undefined;
  #lastStatus = '';
  #lastSentAt = 0;

  constructor(workspace: Workspace, status: () => ServerStatus) {
    this.#status = status;
    const reset = (): void => this.#broadcast('reset', () => ({}));
    workspace.on('reset', reset);
    workspace.on('files', () => this.#broadcast('files', () => ({})));
    workspace.on('runs', (runs) =>
      runs.length > MOST_RUNS_PER_EVENT ? reset() : this.#broadcast('runs', () => ({ runs: runs.map(summarize) })),
    );
  }

  /** It begins with a `status` event, so that the client knows at once that it is connected. */
  open(): Readable {
    const stream = new PassThrough();
    this.#streams.add(stream);
    this.#timer ??= setInterval(() => this.#sendStatus(), STATUS_EVERY_MS);
    stream.once('close', () => {
      this.#streams.delete(stream);
      if (this.#streams.size > 0) return;
      clearInterval(this.#timer);
      this.#timer = undefined;
    });
    stream.write(frame('status', this.#status()));
    return stream;
  }

  #sendStatus(): void {
    const status = this.#status();
    const text = JSON.stringify(status);
    if (text !== this.#lastStatus || Date.now() - this.#lastSentAt > QUIET_AT_MOST_MS)
      this.#broadcast('status', () => status);
    this.#lastStatus = text;
  }

  #broadcast(event: string, data: () => unknown): void {
    if (this.#streams.size === 0) return;
    const bytes = Buffer.from(frame(event, data()));
    this.#lastSentAt = Date.now();
    for (const stream of this.#streams) {
      if (stream.writableLength + stream.readableLength > MOST_UNSENT_BYTES) stream.destroy();
      else stream.write(bytes);
    }
  }
}

function frame(event: string, data: unknown): string {
  return `event: ${event}\ndata: ${JSON.stringify(data)}\n\n`;
}
