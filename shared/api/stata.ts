import { z } from 'zod';
import { amount, text, time } from '../base/schemas.ts';
import { NO_LINE_REASONS } from '../model/log-verdict.ts';
import { ENCODINGS } from '../stata/encodings.ts';
import { CodeLines } from '../stata/facts/work.ts';
import { LOG_LINE_KINDS } from '../stata/log-lines.ts';
import { RunSummary } from './runs.ts';

export const Spot = z.object({
  command: text.describe('For a block, its opening line'),
  line: amount.describe('In the log, from 1'),
  offset: amount,
  code_lines: CodeLines.nullable(),
});

export const LoggedError = Spot.extend({
  return_code: amount.describe('Null under `capture noisily`, where Stata prints none'),
  message: text,
  do_file: text.describe('The nested do-file that it arose in. `code_lines` are then those of the call'),
});

export const Stop = LoggedError.extend({
  return_code: z.number(),
  line: z.number().describe('Of the return code, in the log'),
  offset: z.number(),
  no_line_reason: z.enum(NO_LINE_REASONS).nullable().describe('Why `code_lines` is null'),
});

const LogLine = z.object({
  offset: z.number(),
  line: amount.describe('Null far into a very large log'),
  kind: z.enum(LOG_LINE_KINDS),
  text: z.string(),
});

export const LogPage = z.object({
  file: z.string(),
  bytes: z.number(),
  start: z.number(),
  end: z.number(),
  stop_offset: amount.describe('The line at which Stata stopped, when it is on this page'),
  own_start: amount.describe("On the first page, where the do-file's part begins, after the server's lines"),
  encoding: z.enum(ENCODINGS),
  lines: z.array(LogLine),
});
export type LogPage = z.infer<typeof LogPage>;

export const LogMatches = z.object({
  offsets: z.array(z.number()).describe('Where each matching line begins'),
  next: amount.describe('Where to search on from; null at the end of the log'),
});
export type LogMatches = z.infer<typeof LogMatches>;

export const CodeView = z.object({
  state: z.enum(['verified', 'altered', 'missing', 'changed', 'not_found', 'unreadable', 'unrecorded']),
  explanation: z.string(),
  sha256: text,
  bytes: amount,
  text: text.describe('Null when there is nothing to show, or it is not text'),
  not_utf8: z.boolean(),
  exact: z.boolean().describe('What is given here has the recorded hash'),
  project_file: z.object({ path: text, state: z.enum(['same', 'changed', 'not_found']) }).nullable(),
  failing_line: amount,
  flagged_lines: z.array(z.number()),
});
export type CodeView = z.infer<typeof CodeView>;

export const RunningCall = RunSummary.extend({
  launched_at: time.nullable().describe('When Stata was started, which is when the limit began'),
  timeout_seconds: amount,
  log: z
    .object({
      command: text,
      code_line: amount.describe('The first line of that command in the saved code'),
      code_line_count: amount,
      last_lines: z.array(LogLine),
      last_output_at: time,
      do_file_ended: z.boolean(),
    })
    .nullable(),
});
export type RunningCall = z.infer<typeof RunningCall>;

export const Running = z.object({ calls: z.array(RunningCall), total: z.number() });
export type Running = z.infer<typeof Running>;
