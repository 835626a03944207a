import { z } from 'zod';
import { amount, text } from '../base/schemas.ts';
import { CodeLines } from '../stata/facts/work.ts';

export const LogStep = z.object({
  line: z.number().describe('In the log, from 1'),
  offset: z.number(),
  command: z.string().describe('For a block, its opening line'),
  depth: z.number().describe('How many do-files deep it is below the saved one'),
  code_lines: CodeLines.nullable().describe('For a step of a nested do-file, the lines of the call'),
  error: z
    .object({
      return_code: amount.describe('Null under `capture noisily`, where Stata prints none'),
      message: text,
      line: z.number(),
      offset: z.number(),
      stopped: z.boolean().describe('It stopped the do-file'),
    })
    .nullable(),
  start_ms: amount.describe('Since the run began'),
  duration_ms: amount.describe('Null while it is running'),
  timing: z
    .enum(['rmsg', 'watched'])
    .nullable()
    .describe('Stata printed the duration, or the dashboard saw the log grow, to about a quarter of a second'),
});
export type LogStep = z.infer<typeof LogStep>;

export const RunSteps = z.object({
  steps: z.array(LogStep),
  total: z.number().describe('More than are listed, for a log with very many'),
  complete: z.boolean().describe('False while the run goes on, or a large log is being read'),
  start_offset: amount.describe("Where the do-file's part of the log begins, after the server's lines"),
  running_code_lines: CodeLines.nullable().describe('The command under way'),
  seen_earlier: z.boolean().describe('The log has since been replaced, so the offsets lead nowhere'),
});
export type RunSteps = z.infer<typeof RunSteps>;
