import { type Fields, isoTimestamp, type Micros } from './encoding.ts';
import { requestSpan, type Server, type Span, spanRecord } from './server.ts';

const THREAD_START = 'threading.py:1030:_bootstrap > threading.py:1073:_bootstrap_inner';
const EVENT_LOOP = 'runners.py:118:run > base_events.py:641:run_forever > selectors.py:468:select';
const WAITING_FOR_STATA = 'do.py:130:execute_dofile > subprocess.py:1209:communicate > selectors.py:415:select';
const READING_DATA = 'base.py:212:summary > stata.py:2109:read_stata > stata.py:1745:read';

interface TracedCall {
  runId: string;
  tool: string;
  requestId: string;
  pid: number;
  start: Micros;
}

interface OpenStep {
  span: Span;
  checkpoint: Fields;
}

/** The debug records of one call: two checkpoints a step, and each span as it ends, so children come first. */
export class Tracer {
  readonly #server: Server;
  readonly #call: TracedCall;
  readonly #root: Span;
  readonly #runAttributes: Fields;
  readonly #internalRequestId: string | undefined;
  readonly #openSteps: OpenStep[] = [];

  constructor(server: Server, call: TracedCall) {
    const request = requestSpan(server.random, 'tools/call', call.requestId, call.start - 50);
    this.#server = server;
    this.#call = call;
    this.#runAttributes = { 'statamcp.run_id': call.runId, 'statamcp.tool.name': call.tool };
    this.#internalRequestId = call.tool === 'get_data_info' ? server.random.hex(12) : undefined;
    this.#root = {
      ...request,
      name: `tools/call ${call.tool}`,
      attributes: {
        ...request.attributes,
        ...this.#runAttributes,
        'gen_ai.operation.name': 'execute_tool',
        'gen_ai.tool.name': call.tool,
      },
    };
  }

  open(step: string, now: Micros, attributes?: Fields): void {
    const prefixed = Object.entries(attributes ?? {}).map(([key, value]) => [`statamcp.${key}`, value]);
    const span: Span = {
      name: `${this.#call.tool}.${step}`,
      traceId: this.#root.traceId,
      id: this.#server.random.hex(16),
      parentId: (this.#openSteps.at(-1)?.span ?? this.#root).id,
      start: now,
      attributes: {
        ...this.#runAttributes,
        ...Object.fromEntries(prefixed),
        'statamcp.request.id': this.#internalRequestId,
      },
    };
    const checkpoint = { ...this.#checkpoint(span, now), attributes, request_id: this.#internalRequestId };
    this.#openSteps.push({ span, checkpoint });
    this.#server.folder.appendDebug('checkpoints', { ...checkpoint, event: 'started' });
  }

  close(now: Micros, errorType?: string): void {
    const step = this.#openSteps.pop();
    if (!step) throw new Error('No step is open');
    // The producer repeats the opening timestamp on the closing line.
    this.#server.folder.appendDebug('checkpoints', {
      ...step.checkpoint,
      event: errorType ? 'failed' : 'completed',
      duration_ms: (now - step.span.start) / 1000,
      error_type: errorType,
    });
    this.#server.folder.appendDebug('traces', spanRecord(step.span, this.#call.pid, now, errorType));
  }

  reportSlow(now: Micros, delaySeconds: number): void {
    const work = this.#call.tool === 'stata_do' ? WAITING_FOR_STATA : READING_DATA;
    const stacks = {
      'AnyIO worker thread': `${THREAD_START} > ${work}`,
      'Thread-3': `${THREAD_START} > watchdog.py:64:_write_snapshot`,
      MainThread: EVENT_LOOP,
    };
    this.#server.folder.appendDebug('checkpoints', {
      ...this.#checkpoint(this.#root, now),
      event: 'slow',
      step: `${this.#call.tool}.watchdog`,
      delay_seconds: delaySeconds,
      process_id: this.#call.pid,
      threads: Object.entries(stacks).map(([name, stack], index) => ({
        thread_id: 139_871_402_350_272 + index * 8_392_704,
        thread_name: name,
        stack,
      })),
    });
  }

  finish(now: Micros, errorType?: string): void {
    this.#server.folder.appendDebug('traces', spanRecord(this.#root, this.#call.pid, now, errorType));
  }

  #checkpoint(span: Span, now: Micros): Fields {
    return {
      timestamp: isoTimestamp(now).replace('.000000', ''),
      step: span.name,
      tool: this.#call.tool,
      run_id: this.#call.runId,
      trace_id: span.traceId,
      span_id: span.id,
    };
  }
}
