import { z } from 'zod';
import { amount, text } from '../base/schemas.ts';
import { NOTICES } from '../model/notices.ts';
import { RunSummary } from './runs.ts';

export const Concern = z.object({
  kind: z
    .enum(['unresolved', 'sign_changed', 'numbers_changed', ...NOTICES])
    .describe('A problem that no later attempt put right, results that differ from an earlier attempt’s, or a notice'),
  run: RunSummary.describe('The latest that shows it'),
  sentences: z.array(z.string()),
  command: text.describe('At which Stata stopped'),
  line: amount.describe('In the code that ran'),
  path: text.describe('Another file that it concerns'),
  earlier_run_id: text.describe('The attempt whose results were different'),
});
export type Concern = z.infer<typeof Concern>;

export const ConcernList = z.object({
  items: z.array(Concern).describe('The gravest, then the latest'),
  total: z.number(),
});
export type ConcernList = z.infer<typeof ConcernList>;

const CONCERN_GROUPS = ['overwritten', 'unresolved', 'changed', 'noticed'] as const;
export type ConcernGroup = (typeof CONCERN_GROUPS)[number];

export const Attention = z.object({
  runs: z.number(),
  unresolved_runs: z.number(),
  put_right_runs: z.number().describe('Problems that a later attempt put right'),
  uncompared_changes: z.number().describe('Changes of results, past a limit, that were not looked into for a sign'),
  concerns: z.record(z.enum(CONCERN_GROUPS), ConcernList).describe('Repeats within one file count once'),
});
export type Attention = z.infer<typeof Attention>;
