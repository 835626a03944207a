import { z } from 'zod';
import { amount, text, time } from '../base/schemas.ts';
import { LOG_STATES } from '../model/log-verdict.ts';
import { EFFECTS, STEP_ROLES } from '../model/vocabulary.ts';
import { Work } from '../stata/facts/work.ts';
import { NoticeView } from './notices.ts';
import { RunSummary } from './runs.ts';
import { LoggedError, Spot, Stop } from './stata.ts';

const place = { file: z.string(), line: z.number() };
const optionalPlace = { file: text, line: amount };
const fields = z.record(z.string(), z.unknown());

const RawRecord = z.object({
  ...place,
  kind: z.string(),
  text: z.string().describe('The line as it was written'),
});

export const DecisionView = z.object({
  ...place,
  security_event_id: text,
  decision: text,
  stage: text,
  risk_type: text,
  executed: z.boolean().nullable(),
  standing: z.enum(EFFECTS),
  links_agree: z.boolean(),
  meaning: z.string(),
  setting: text,
  source_path: text,
  source_sha256: text,
  findings: z.array(z.object({ line: amount, type: z.string(), rule_id: text, meaning: z.string() })),
});
export type DecisionView = z.infer<typeof DecisionView>;

export const Moment = z.object({
  ...place,
  kind: z.enum(['start', 'decision', 'snapshot', 'step', 'watchdog', 'end']),
  title: z.string(),
  offset_ms: amount.describe('Since the start of the run'),
  duration_ms: amount,
  state: z.enum(['done', 'open', 'failed', 'blocked', 'warned']),
});
export type Moment = z.infer<typeof Moment>;

export const Span = z.object({
  ...optionalPlace,
  span_id: z.string(),
  trace_id: text,
  parent_span_id: text.describe('Null for the root'),
  parent_inferred: z.boolean().describe('No recorded parent was found, so it was placed by its times'),
  name: z.string(),
  role: z.enum(STEP_ROLES).nullable().describe('`stata` for the step in which Stata ran'),
  basis: z.enum(['span', 'checkpoints', 'ledger']).describe('What it is drawn from'),
  start_ms: z.number().describe('Since the start of the run'),
  duration_ms: amount.describe('Null while it is open'),
  failed: z.boolean(),
  error_type: text,
  attributes: fields,
});
export type Span = z.infer<typeof Span>;

export const WatchdogReport = z.object({
  ...place,
  delay_seconds: amount,
  threads: z.array(z.object({ name: z.string(), frames: z.array(z.string()) })),
});
export type WatchdogReport = z.infer<typeof WatchdogReport>;

/** An issue with the run's records, or a note on what cannot be known. */
const RunIssueView = z.object({
  ...optionalPlace,
  severity: z.enum(['error', 'warning', 'note']),
  code: z.string(),
  message: z.string(),
});

export const RunLog = z.object({
  name: text,
  state: z.enum(LOG_STATES),
  inferred: z.boolean().describe("It was matched by code and time: no name was recorded, or it is the do-file's own"),
  own_log: text.describe("The log in the project that the do-file opened after closing the server's"),
  formats: z.array(z.enum(['text', 'smcl'])).describe('The forms in which it can be opened'),
  holder: RunSummary.nullable().describe('The run whose output it holds instead'),
  written_at: time.nullable(),
  not_utf8: z.boolean(),
  seen_earlier: z
    .enum(['overwritten', 'edited'])
    .nullable()
    .describe('The outcome and facts were read before the log was replaced, or changed with no run to explain it'),
  ignored_errors: z
    .object({ count: z.number(), first: z.array(LoggedError) })
    .describe('They did not stop the do-file'),
  early_exit: Spot.nullable().describe('The `exit` that left commands unrun'),
  reached: Spot.extend({ code_line_count: amount })
    .nullable()
    .describe('The last command of a log that is `cut_off`, or the one that `closed` it'),
});
export type RunLog = z.infer<typeof RunLog>;

export const Related = z.object({
  previous_attempt: RunSummary.nullable(),
  next_attempt: RunSummary.nullable(),
  next_calls: z.array(RunSummary).describe('What the same client did after a block'),
  read_by: z.array(RunSummary).describe('The calls that read its log'),
  log_of: RunSummary.nullable().describe('For a call that read a log, the run that wrote it'),
  put_right_by: RunSummary.nullable().describe('The first later success of the same tool on the same file'),
  session_size: z.number().describe('How many calls the whole session has'),
  turns: z.array(z.object({ turn_id: text, calls: z.number() })).describe('The whole size of each turn that is shown'),
  session_calls: z.array(RunSummary).describe('The calls around it in its agent’s session'),
  repeats: z
    .array(RunSummary.extend({ same_result: z.boolean().nullable() }))
    .describe('Calls with the same arguments'),
});
export type Related = z.infer<typeof Related>;

export const RunView = RunSummary.extend({
  sentence: z.string(),
  reasons: z.array(z.string()).describe('How the outcome follows from the evidence'),
  ended_at: time.nullable(),
  interface: text,
  protocol_version: text,
  request_id: text,
  input: z.unknown(),
  output: z.unknown(),
  error: z.unknown(),
  artifacts: z.unknown(),
  vtcode: fields.nullable().describe('Every field of a VT Code row'),
  snapshot: z.object({ sha256: text, size_bytes: amount, reused: z.boolean().nullable() }).nullable(),
  stop: Stop.nullable(),
  log: RunLog.nullable(),
  work: Work.nullable().describe('Null without a log'),
  notice_details: z.array(NoticeView),
  decisions: z.array(DecisionView),
  lifecycle: z.array(Moment),
  spans: z.array(Span),
  watchdog: z.array(WatchdogReport),
  limitations: z.array(RunIssueView),
  related: Related,
  records: z.array(RawRecord),
});
export type RunView = z.infer<typeof RunView>;
