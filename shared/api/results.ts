import { z } from 'zod';
import { text } from '../base/schemas.ts';
import { LOG_STATES } from '../model/log-verdict.ts';
import { Coefficient, Estimate } from '../stata/facts/work.ts';
import { Edit, RunSummary } from './runs.ts';

const DependentVariable = z.object({
  project: z.string(),
  name: text.describe('Null for the models whose tables name none'),
  specifications: z.number(),
  models: z.number().describe('Reruns included'),
  runs: z.number(),
});
export type DependentVariable = z.infer<typeof DependentVariable>;

const Change = z.object({
  from: z.number().describe('The number of the earlier specification that it is most like'),
  run_id: z.string().describe('The run that first printed that one'),
  command: z.array(z.tuple([z.string(), z.enum(['kept', 'added', 'removed'])])).describe('How its command differs'),
  code: z
    .enum(['same_run', 'same', 'edited', 'other_file', 'unknown'])
    .describe('How the code of the two runs differs'),
  flipped_sign: z.boolean().describe('Its estimate of the chosen term lies on the other side of no effect'),
  edit: Edit.nullable(),
  n: Estimate.shape.n.describe('The N of that one'),
});
export type Change = z.infer<typeof Change>;

export const Specification = z.object({
  number: z.number().describe('Its place in time order, from 1'),
  run: RunSummary.describe('The first run that printed these numbers'),
  reruns: z.number().describe('How often the same numbers were printed again'),
  n: Estimate.shape.n,
  table: Estimate.omit({ coefficients: true }).nullable().describe('Null when its log can no longer be read'),
  coefficients: z.array(Coefficient).describe('The rows of the chosen term: one for each equation that has it'),
  change: Change.nullable(),
});
export type Specification = z.infer<typeof Specification>;

export const Results = z.object({
  depvars: z.array(DependentVariable).describe('By project and name'),
  depvar: DependentVariable.nullable().describe('The one asked for, or else the one with most specifications'),
  terms: z.array(z.object({ name: z.string(), specifications: z.number() })).describe('The commonest first'),
  term: text,
  specifications: z.array(Specification).describe('Models with numbers of their own, oldest first'),
  earlier: z.number().describe('How many earlier specifications are left out'),
  unseen: z.object({
    query: z.string().describe('Finds the runs that may have estimated more than is shown'),
    runs: z.number(),
    reasons: z.array(z.object({ reason: z.enum(LOG_STATES), runs: z.number() })),
    quiet_models: z.number(),
    unread_tables: z.number(),
  }),
});
export type Results = z.infer<typeof Results>;
