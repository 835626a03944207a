import { z } from 'zod';
import { LOG_LINE_KINDS } from '../stata/log-lines.ts';
import { amount, RunSummary, text, time } from './runs.ts';

export const Stop = z.object({
  return_code: z.number(),
  message: text,
  command: text,
  line: amount.describe('Null when the log is too large to have been counted'),
  offset: z.number(),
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
  stop_offset: amount.describe('The line at which Stata stopped, when this page was opened there'),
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
  exact: z.boolean().describe('What is given here has the recorded hash'),
  project_file: z.object({ path: text, state: z.enum(['same', 'changed', 'not_found']) }).nullable(),
  failing_line: amount,
  flagged_lines: z.array(z.number()),
});
export type CodeView = z.infer<typeof CodeView>;

export const RunningCall = RunSummary.extend({
  timeout_seconds: amount,
  log: z
    .object({
      command: text,
      last_lines: z.array(LogLine),
      last_output_at: time,
      do_file_ended: z.boolean(),
    })
    .nullable(),
});
export type RunningCall = z.infer<typeof RunningCall>;

export const Running = z.object({ calls: z.array(RunningCall), total: z.number() });
export type Running = z.infer<typeof Running>;
