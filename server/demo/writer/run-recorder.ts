import type { Call } from './calls.ts';
import { type Fields, isoTimestamp, type Micros } from './encoding.ts';
import { DEAD_PID, PROTOCOL_VERSION, type Server } from './server.ts';
import { Tracer } from './tracer.ts';

const WATCHDOG_SECONDS = [30, 120];

/** A call in progress. Before each pause it yields the time at which it will next write something. */
export type Playback = Generator<Micros, void, void>;

interface Decision {
  decision: 'blocked' | 'warning';
  stage: string;
  risk_type: string;
  source_path: string;
  source_sha256?: string;
  findings?: Fields[];
}

/** One run's clock and ledger lines. Time passes only when it is spent, so history is written as fast as the disk allows. */
export class RunRecorder {
  readonly server: Server;
  readonly id: string;
  readonly start: Micros;
  now: Micros;
  readonly #tool: string;
  readonly #requestId: string | undefined;
  readonly #tracer: Tracer | undefined;
  #decision: { id: string; blocks: boolean } | undefined;

  constructor(server: Server, tool: string, call: Call, start: Micros) {
    this.server = server;
    this.id = `${isoTimestamp(start).slice(0, 26).replace(/[-:.]/g, '')}Z_${server.random.hex(16)}`;
    this.start = start;
    this.now = start;
    this.#tool = tool;
    if ('standalone' in call && call.standalone) return;
    this.#requestId = String(server.nextRequestId++);
    if (call.traced === false) return;
    const pid = call.kind === 'killed' ? DEAD_PID : server.pid;
    this.#tracer = new Tracer(server, { runId: this.id, tool, requestId: this.#requestId, pid, start });
  }

  begin(source: string, input: Fields): void {
    const origin =
      this.#requestId === undefined
        ? { interface: 'runtime' }
        : {
            interface: 'mcp',
            client: this.server.client,
            protocol_version: PROTOCOL_VERSION,
            request_id: this.#requestId,
          };
    this.#record(this.#tool, { event: 'started', source_reference: source, input, ...origin });
    this.spend(2);
  }

  /** Lets roughly this much time pass, without pausing. */
  spend(typicalMs: number): void {
    this.now += Math.ceil(typicalMs * this.server.random.between(600, 1400));
  }

  /** Pauses for exactly this long, and lets the watchdog fire on the way. */
  *wait(ms: number): Playback {
    const until = this.now + Math.ceil(ms * 1000);
    for (const seconds of WATCHDOG_SECONDS) {
      const due = this.start + seconds * 1_000_000;
      if (!this.#tracer || due <= this.now || due > until) continue;
      yield due;
      this.#tracer.reportSlow(due, seconds);
    }
    yield until;
    this.now = until;
  }

  open(step: string, attributes?: Fields): void {
    this.spend(0.3);
    this.#tracer?.open(step, this.now, attributes);
  }

  close(errorType?: string): void {
    this.spend(0.3);
    this.#tracer?.close(this.now, errorType);
  }

  step(step: string, typicalMs: number, attributes?: Fields): void {
    this.open(step, attributes);
    this.spend(typicalMs);
    this.close();
  }

  decide(decision: Decision): void {
    const id = `sec_${this.id}_01`;
    const blocks = decision.decision === 'blocked';
    this.#decision = { id, blocks };
    this.#record('security', { security_event_id: id, executed: !blocks, findings: [], ...decision });
  }

  /** The ending as the MCP middleware sees it: it knows only the result's error flag and the guard's decision. */
  respond({ isError = false, artifacts }: { isError?: boolean; artifacts?: Fields } = {}): void {
    const blocked = this.#decision?.blocks ?? false;
    const unblockedEvent = isError ? 'failed' : 'completed';
    this.end(blocked ? 'blocked' : unblockedEvent, {
      artifacts,
      executed: !blocked,
      output: { is_error: isError },
      security_event_ids: this.#decision && [this.#decision.id],
    });
    this.spend(0.6);
    this.#tracer?.finish(this.now, isError ? 'tool_error' : undefined);
  }

  end(event: string, fields: Fields): void {
    this.spend(0.4);
    this.#record(this.#tool, { event, duration_ms: (this.now - this.start) / 1000, ...fields });
  }

  #record(ledger: string, fields: Fields): void {
    const timestamp = isoTimestamp(this.now);
    this.server.folder.appendAudit(ledger, { run_id: this.id, tool: this.#tool, timestamp, ...fields });
  }
}
