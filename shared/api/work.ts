import { z } from 'zod';
import { amount, text } from './runs.ts';

export const CodeLines = z
  .tuple([z.number(), z.number()])
  .describe('The first and last line of the saved code, from 1');

const source = { log_line: z.number(), log_offset: z.number(), code_lines: CodeLines.nullable() };

export const Coefficient = z.object({
  equation: text,
  name: z.string(),
  b: amount.describe('As printed. Null for an omitted or base row'),
  se: amount,
  p: amount,
  ci_low: amount,
  ci_high: amount,
});
export type Coefficient = z.infer<typeof Coefficient>;

export const Estimate = z.object({
  ...source,
  kind: z.enum(['model', 'post']),
  command: text,
  depvar: text,
  n: amount,
  ratio: text.describe('What `b` is when it is a ratio, such as "Odds ratio"'),
  errors: text.describe('The kind of standard errors, when the table names one'),
  clustered_by: text,
  level: amount.describe('The confidence level, in per cent'),
  coefficients: z.array(Coefficient),
});
export type Estimate = z.infer<typeof Estimate>;

export const SampleChange = z.discriminatedUnion('kind', [
  z.object({ ...source, kind: z.literal('deleted'), count: z.number() }),
  z.object({ ...source, kind: z.literal('merge'), matched: z.number(), master_only: amount, using_only: amount }),
]);
export type SampleChange = z.infer<typeof SampleChange>;

export const FileUse = z.object({
  ...source,
  access: z.enum(['read', 'write']),
  path: z.string().describe('Within the project where it can be'),
  as_printed: z.string(),
  basis: z.enum(['log', 'code']).describe('Confirmed by Stata, or taken from a command that ran'),
});
export type FileUse = z.infer<typeof FileUse>;

export const Work = z.object({
  estimates: z.array(Estimate),
  sample: z.array(SampleChange),
  files: z.array(FileUse),
});
export type Work = z.infer<typeof Work>;
