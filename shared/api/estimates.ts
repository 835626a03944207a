import { z } from 'zod';
import { text, time } from '../base/schemas.ts';
import { LOG_STATES } from '../model/log-verdict.ts';
import { Estimate } from '../stata/facts/work.ts';

export const RunEstimate = z
  .object({ run_id: z.string(), project: z.string(), started_at: time.nullable(), source_path: text })
  .extend(Estimate.shape)
  .extend({ seen_earlier: z.boolean().describe('Read before the log was replaced') });
export type RunEstimate = z.infer<typeof RunEstimate>;

export const WorkCoverage = z.object({
  runs: z.number().describe('Those that ran a do-file'),
  unseen: z
    .array(z.object({ reason: z.enum(LOG_STATES), count: z.number() }))
    .describe('Runs whose log does not show all that they did, by the state of the log'),
  quiet_models: z.number(),
  unread_tables: z.number(),
});
export type WorkCoverage = z.infer<typeof WorkCoverage>;

export const Estimates = z.object({
  estimates: z.array(RunEstimate).describe('Newest run first, and in the order of its log'),
  coverage: WorkCoverage.describe('Of all the runs that match, not only this page'),
  next_cursor: text,
});
export type Estimates = z.infer<typeof Estimates>;
