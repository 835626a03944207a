import { asAmount, asObject, asText, type JsonObject } from '../../base/json.ts';
import { asTime, parseTime } from '../../base/time.ts';
import type { CheckpointRecord, SpanRecord } from '../../model/records.ts';

const UNNAMED = '(unnamed)';

export const DATA_EXTENSIONS = ['dta', 'csv', 'tsv', 'psv', 'xlsx', 'xls', 'sav', 'zsav'];

export function readCheckpoint(fields: JsonObject): CheckpointRecord {
  return {
    kind: 'checkpoint',
    runId: asText(fields.run_id),
    tool: asText(fields.tool),
    // A closing checkpoint repeats the time of its opening one: its own is this plus the duration.
    time: parseTime(fields.timestamp),
    fields,
    event: asText(fields.event),
    step: asText(fields.step) ?? UNNAMED,
    traceId: asText(fields.trace_id),
    spanId: asText(fields.span_id),
    durationMs: asAmount(fields.duration_ms),
    errorType: asText(fields.error_type),
    processId: asProcessId(fields.process_id),
    isNotable: isNewKindOfData(asObject(fields.attributes)?.suffix),
  };
}

export function readSpan(fields: JsonObject): SpanRecord {
  const attributes = asObject(fields.attributes);
  const start = fields.start_time_unix_nano;
  return {
    kind: 'span',
    runId: asText(attributes?.['statamcp.run_id']) ?? asText(fields.run_id),
    tool: asText(attributes?.['statamcp.tool.name']),
    time: typeof start === 'number' ? asTime(start / 1e6) : null,
    fields,
    step: asText(fields.name) ?? UNNAMED,
    traceId: asText(fields.trace_id),
    spanId: asText(fields.span_id),
    parentSpanId: asText(fields.parent_span_id),
    isRoot: fields.kind === 'SERVER',
    failed: fields.status === 'ERROR',
    durationMs: asAmount(fields.duration_ms),
    errorType: asText(attributes?.['error.type']),
    processId: asProcessId(fields.process_id),
    isNotable: isNewKindOfData(attributes?.['statamcp.suffix']),
  };
}

function isNewKindOfData(suffix: unknown): boolean {
  return typeof suffix === 'string' && !DATA_EXTENSIONS.includes(suffix);
}

/** Zero and negative ids address whole groups of processes, which would always look alive. */
function asProcessId(value: unknown): number | null {
  return typeof value === 'number' && Number.isInteger(value) && value > 0 && value < 2 ** 31 ? value : null;
}

const RUN_ID_KEY = 'run_id":"';
const MAY_BEAR_ON_OUTCOME = new RegExp(`failed|ERROR|suffix":"(?!(?:${DATA_EXTENSIONS.join('|')})")`);

/**
 * The run that an uneventful debug line belongs to, found without parsing it: debug files are half of all bytes, and
 * the index needs nothing else from most of their lines. Null means that the line must be parsed.
 */
export function skimRunId(text: string): string | null {
  const key = text.indexOf(RUN_ID_KEY);
  const start = key + RUN_ID_KEY.length;
  const isPlain = key >= 0 && !text.includes(RUN_ID_KEY, start) && !MAY_BEAR_ON_OUTCOME.test(text);
  return isPlain ? text.slice(start, text.indexOf('"', start)) : null;
}
